import { METHOD_NOT_FOUND } from '@mcp-inspector/log';
import { UNKNOWN_METHOD } from '../../probes.ts';
import type { Rule } from '../../rule.ts';
import { JSON_RPC, SPEC } from '../../sources.ts';

/** Statuses that say nothing about the method. */
const TURNED_AWAY = [401, 403, 429];

export const unknownMethod: Rule = {
  id: 'unknown-method',
  severity: 'error',
  summary: 'A method that doesn’t exist is not answered with -32601. `check` sends one.',
  why: 'Every request must be answered. Hosts try methods that a server may not have, and go by -32601 to tell that it hasn’t.',
  fix: 'Answer every method that you don’t handle with the error code -32601.',
  source: () => JSON_RPC,
  create(report, session) {
    let waiting = false;
    return {
      message({ method, request, error, httpStatus: status = 0 }) {
        if (method === UNKNOWN_METHOD) waiting = true;
        if (request?.method !== UNKNOWN_METHOD) return;
        waiting = false;
        if (TURNED_AWAY.includes(status)) return;
        if (!error) {
          report({ message: 'The server answered a method that doesn’t exist with a result.', severity: 'warning' });
        } else if (
          session.modern &&
          session.transport === 'http' &&
          (status !== 404 || error.code !== METHOD_NOT_FOUND)
        ) {
          const message = `An unknown method got HTTP ${status} with the code ${error.code}; it must get 404 with -32601.`;
          report({ message, source: SPEC.httpVersion(session.revision) });
        } else if (error.code !== METHOD_NOT_FOUND) {
          report({
            message: `An unknown method got the code ${error.code} instead of -32601.`,
            severity: 'info',
            path: ['error', 'code'],
          });
        }
      },
      entry({ entry }) {
        if (!waiting) return;
        if (entry.kind === 'abandon' && session.request('out', entry.id)?.method === UNKNOWN_METHOD) {
          waiting = false;
          if (entry.reason === 'cancelled') return;
          // An HTTP error at least ends the wait. Silence for a few seconds is no proof that no answer would have come.
          const severity = entry.reason === 'timeout' ? 'warning' : 'info';
          report({
            message: 'A method that doesn’t exist got no JSON-RPC answer.',
            evidence: entry.cause.message,
            severity,
          });
        } else if (entry.kind === 'end' && entry.by === 'server') {
          report({ message: 'The server ended when it was sent a method that doesn’t exist.' });
        }
      },
    };
  },
};
