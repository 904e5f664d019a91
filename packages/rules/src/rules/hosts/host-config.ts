import { HOST_DOCS } from '../../host-limits.ts';
import type { Rule } from '../../rule.ts';

export const hostConfig: Rule = {
  id: 'host-config',
  severity: 'warning',
  summary: 'A mistake in the host’s config entry, when the server was picked from one.',
  why: 'The inspector is forgiving about a config entry. The host that owns the file skips it, or starts something else.',
  fix: 'Each finding names the field and its fix.',
  source: HOST_DOCS,
  create: (
    report,
    {
      log: {
        header: { origin: config },
      },
    },
  ) => ({
    entry({ entry }) {
      if (entry.kind !== 'start' || !config) return;
      for (const { message, fix, source, field } of config.problems) {
        const evidence = field ? `${field} in ${config.file}` : config.file;
        report({ message, fix, evidence, hosts: [config.host], source: { title: `${config.host} docs`, url: source } });
      }
    },
  }),
};
