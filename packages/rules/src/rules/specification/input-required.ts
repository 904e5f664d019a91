import { isRunMethod } from '@mcp-inspector/log';
import type { Rule } from '../../rule.ts';
import { mapOf, object, oneOf, string, Walk } from '../../shape.ts';
import { SPEC } from '../../sources.ts';

const round = object({
  'requestState?': string,
  'inputRequests?': mapOf(object({ method: oneOf('elicitation/create', 'sampling/createMessage', 'roots/list') })),
});

export const inputRequired: Rule = {
  id: 'input-required',
  severity: 'error',
  summary: 'An `input_required` result that is empty, malformed or in reply to the wrong method.',
  why: 'Such a result must hold inputRequests or requestState, may ask only for elicitation, sampling or roots, and may answer only a call, a read or a prompt.',
  fix: 'Put each question in "inputRequests" under a key of your own, and what you must remember in the string "requestState".',
  source: SPEC.inputRounds,
  create: (report, session) => ({
    message({ request, result }) {
      if (!session.modern || !request || result.resultType !== 'input_required') return;
      round(result, new Walk(session.revision, report, 'The result', ['result']));
      if (!isRunMethod(request.method))
        report({ message: `${request.method} can’t be answered with input_required.`, path: ['result', 'resultType'] });
      if (!('inputRequests' in result || 'requestState' in result)) {
        report({
          message: 'An input_required result has neither "inputRequests" nor "requestState".',
          path: ['result'],
        });
      }
    },
  }),
};
