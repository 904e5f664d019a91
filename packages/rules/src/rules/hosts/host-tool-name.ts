import { asString } from '@mcp-inspector/json';
import { blamedOn, HOST_DOCS, NAME_CLEANERS, NAME_LIMITS, NAME_MERGERS } from '../../host-limits.ts';
import type { Rule } from '../../rule.ts';

export const hostToolName: Rule = {
  id: 'host-tool-name',
  severity: 'warning',
  summary: 'A tool name that a host can’t use as it is, once it has put the server’s name before it.',
  why: 'Hosts join the server’s name to the tool’s, and model APIs limit the length and characters of the whole.',
  fix: 'Shorten the tool’s name, or the server’s name in the host’s config.',
  source: HOST_DOCS,
  create(report, session) {
    /** The first tool to get each name, by host and name. */
    const owners = new Map<string, string>();
    return {
      listStart: (kind) => void (kind === 'tools' && owners.clear()),
      item({ kind, key }) {
        if (kind !== 'tools' || key === undefined) return;
        const server = session.log.header.name ?? asString(session.identity?.serverInfo.name) ?? '';
        for (const limit of NAME_LIMITS) {
          const name = limit.fullName(server, key);
          if (name.length <= limit.maxLength) continue;
          report({
            message: `The full name is over ${limit.maxLength} characters, so ${limit.host} ${limit.effect}.`,
            evidence: name,
            path: ['name'],
            ...blamedOn(limit),
          });
        }
        for (const limit of /[^\w-]/.test(key) ? NAME_CLEANERS : []) {
          const message = `${limit.host} can’t give its model this name unchanged: it takes only letters, digits, _ and -.`;
          report({ message, fix: 'Use _ or - in place of other characters.', path: ['name'], ...blamedOn(limit) });
        }
        for (const limit of NAME_MERGERS) {
          const name = limit.changed(server, key);
          const owner: string = owners.get(`${limit.host} ${name}`) ?? key;
          owners.set(`${limit.host} ${name}`, owner);
          if (owner === key) continue;
          report({
            message: `${limit.host} gives this tool and ${JSON.stringify(owner)} one name, so its model can’t tell them apart.`,
            evidence: name,
            fix: 'Make the names differ in a letter or a digit, near their end.',
            path: ['name'],
            ...blamedOn(limit),
          });
        }
      },
    };
  },
};
