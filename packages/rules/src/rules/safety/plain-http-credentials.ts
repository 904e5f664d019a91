import { MASK } from '@mcp-inspector/target';
import { isLoopback } from '../../loopback.ts';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const plainHttpCredentials: Rule = {
  id: 'plain-http-credentials',
  severity: 'warning',
  summary: 'Credentials sent to another machine without TLS.',
  why: 'Anyone on the way can read them and use them.',
  fix: 'Serve it over https, or reach it through a tunnel on localhost.',
  source: SPEC.authorization,
  create: (report) => ({
    entry({ entry }) {
      const sent =
        entry.kind === 'start' && entry.transport === 'ws' && entry.target.type === 'url'
          ? entry.target
          : entry.kind === 'http-request' && entry;
      if (!sent || !/^(?:http|ws):/i.test(sent.url) || isLoopback(sent.url)) return;
      // Credentials are masked before they reach the log, so the mask shows where they were.
      const header = Object.entries(sent.headers ?? {}).find(
        ([name, value]) => value.includes(MASK) && name.toLowerCase() !== 'mcp-session-id',
      )?.[0];
      if (!header && !sent.url.includes(MASK)) return;
      report({
        message: `${header ? `The ${header} header` : 'A credential in the URL'} goes to another machine unencrypted.`,
        evidence: sent.url,
      });
    },
  }),
};
