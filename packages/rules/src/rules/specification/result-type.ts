import { asObject, isObject } from '@mcp-inspector/json';
import type { Rule } from '../../rule.ts';
import { describeType } from '../../shape.ts';
import { SPEC } from '../../sources.ts';

export const resultType: Rule = {
  id: 'result-type',
  severity: 'error',
  summary: 'A result of 2026-07-28 with no `resultType`, or an unknown one.',
  why: 'Every result must say whether it is complete or asks for input. A client must treat a type that it doesn’t know as invalid.',
  fix: 'Add "resultType": "complete" to ordinary results.',
  source: SPEC.resultType,
  create: (report, session) => ({
    message({ request, error, envelope: { result } }) {
      if (!session.modern || !request?.modern || error || !isObject(result)) return;
      const type = result.resultType;
      if (type === 'complete' || type === 'input_required') return;
      const hasExtensions =
        !session.identity || Object.keys(asObject(session.identity.capabilities.extensions)).length > 0;
      if (typeof type === 'string' && hasExtensions) return;
      const problem =
        type === undefined
          ? 'is missing'
          : `is ${describeType(type)}, which neither the protocol nor a declared extension defines`;
      report({ message: `"resultType" ${problem}.`, path: ['result', 'resultType'] });
    },
  }),
};
