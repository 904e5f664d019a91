import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

const RETIRED = new Map([
  [-32002, 'For a resource that doesn’t exist, send -32602.'],
  [-32042, 'Ask for a URL elicitation with an input_required result.'],
]);

export const errorCode: Rule = {
  id: 'error-code',
  severity: 'error',
  summary: 'An error code that 2026-07-28 retired or reserves.',
  why: 'A server must not send -32002, -32042, or a code from -32020 to -32099 that the specification doesn’t define.',
  fix: 'Use a standard code, or one of your own outside -32768 to -32000.',
  source: SPEC.errorCodes,
  create: (report, session) => ({
    message({ error, request }) {
      const code = error?.code;
      if (typeof code !== 'number' || !session.modern || !request?.modern) return;
      const fix = RETIRED.get(code);
      if (fix || (code <= -32023 && code >= -32099)) {
        report({
          message: `The error code ${code} is ${fix ? 'retired' : 'reserved'} in ${session.revision}.`,
          path: ['error', 'code'],
          fix,
        });
      }
    },
  }),
};
