import type { Rule } from '../../rule.ts';
import { JSON_RPC } from '../../sources.ts';

export const duplicateReply: Rule = {
  id: 'duplicate-reply',
  severity: 'error',
  summary: 'A second reply to one request.',
  why: 'A request must get exactly one reply. A client takes the first, and reports the second as an error or drops it.',
  fix: 'Look for a handler that replies and then carries on, such as an error path with no return.',
  source: () => JSON_RPC,
  create(report) {
    /** An id that two open requests shared is owed two replies. */
    const owed = new WeakMap<object, number>();
    return {
      message({ request, sender }) {
        if (request?.state !== 'answered' && request?.state !== 'task') return;
        const left = owed.get(request) ?? request.earlierOpen;
        owed.set(request, left - 1);
        if (left <= 0) report({ message: `${sender} replied twice to one ${request.method} request.`, path: ['id'] });
      },
    };
  },
};
