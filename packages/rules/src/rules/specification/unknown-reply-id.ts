import type { Rule } from '../../rule.ts';
import { describeType } from '../../shape.ts';
import { SPEC } from '../../sources.ts';

export const unknownReplyId: Rule = {
  id: 'unknown-reply-id',
  severity: 'error',
  summary: 'A reply whose id no request had, or had as another type.',
  why: 'A reply must carry the id of its request, and a notification must get no reply. A client can’t match this one to a call.',
  fix: 'Copy the request’s id into the reply unchanged, keeping a number a number and a string a string.',
  source: SPEC.messages,
  create(report, session) {
    // The other side may read an id out of text in which we found no request.
    const sentUnreadable = { in: false, out: false };
    return {
      entry({ entry, frame }) {
        if (
          entry.kind === 'message' &&
          (frame?.stray !== undefined || frame?.messages.some(({ type }) => type === 'invalid'))
        )
          sentUnreadable[entry.dir] = true;
      },
      message({ type, id, dir, error, request, sender }) {
        if (type !== 'response' || id === undefined || request?.id === id) return;
        if (request && String(request.id) === String(id)) {
          const evidence = `The request had ${describeType(request.id)}; the reply has ${describeType(id)}.`;
          report({ message: `${sender} changed the type of a request’s id in its reply.`, evidence, path: ['id'] });
        } else if (!request && !session.forgetful && !(error && sentUnreadable[dir === 'in' ? 'out' : 'in'])) {
          report({
            message: `${sender} replied with an id that no request had.`,
            evidence: `"id": ${JSON.stringify(id)}`,
            path: ['id'],
          });
        }
      },
    };
  },
};
