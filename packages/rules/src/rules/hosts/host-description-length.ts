import type { Json, JsonPath } from '@mcp-inspector/json';
import { formatCount } from '@mcp-inspector/target';
import { blamedOn, DESCRIPTION_LIMIT, HOST_DOCS } from '../../host-limits.ts';
import type { Rule } from '../../rule.ts';

const { host, max, formerMax } = DESCRIPTION_LIMIT;

export const hostDescriptionLength: Rule = {
  id: 'host-description-length',
  severity: 'warning',
  summary: 'A tool description, or the server’s instructions, longer than a host keeps.',
  why: 'The model never sees the part that is cut.',
  fix: 'Put what matters first, and move details into the descriptions of the arguments.',
  source: HOST_DOCS,
  create(report) {
    function check(text: Json | undefined, path: JsonPath): void {
      if (typeof text !== 'string' || text.length <= formerMax) return;
      const has = `"${path.at(-1)}" has ${formatCount(text.length)} characters`;
      const limit = blamedOn(DESCRIPTION_LIMIT);
      if (text.length > max) report({ message: `${has}, and ${host} keeps ${formatCount(max)}.`, path, ...limit });
      else
        report({
          message: `${has}, and older versions of ${host} keep ${formatCount(formerMax)}.`,
          path,
          ...limit,
          severity: 'info',
        });
    }
    return {
      item: ({ kind, fields }) => check(kind === 'tools' ? fields.description : undefined, ['description']),
      handshake: ({ instructions }) => check(instructions, ['instructions']),
    };
  },
};
