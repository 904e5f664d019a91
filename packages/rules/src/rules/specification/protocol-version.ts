import { isModern, isRevision, LAST_LEGACY_REVISION } from '@mcp-inspector/target';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const protocolVersion: Rule = {
  id: 'protocol-version',
  severity: 'warning',
  summary: '`initialize` answered with a version that is no revision with a handshake.',
  why: 'A client disconnects from a server that names a revision it doesn’t support.',
  fix: `Answer with the revision that the client asked for if you support it, or else with your latest, such as "${LAST_LEGACY_REVISION}". This is not your server’s own version.`,
  source: SPEC.lifecycle,
  create: (report) => ({
    message({ request, result: { protocolVersion: version } }) {
      if (
        request?.method !== 'initialize' ||
        typeof version !== 'string' ||
        (isRevision(version) && !isModern(version))
      )
        return;
      const problem = isRevision(version) ? 'has no initialize' : 'is no revision of MCP';
      report({
        message: `The server answered initialize with ${JSON.stringify(version)}, which ${problem}.`,
        path: ['result', 'protocolVersion'],
      });
    },
  }),
};
