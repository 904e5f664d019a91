import { isObject } from '@mcp-inspector/json';
import { RESULTS, TOOL_RESULT } from '../../protocol-shapes.ts';
import type { Rule } from '../../rule.ts';
import { Walk } from '../../shape.ts';
import { SPEC } from '../../sources.ts';

export const resultShape: Rule = {
  id: 'result-shape',
  severity: 'error',
  summary: 'A result with a field that is missing or of the wrong type.',
  why: 'Results must match the protocol’s schema. Clients built on the official SDKs validate them, and fail the call.',
  fix: 'Give the field the type that the message names.',
  source: SPEC.schema,
  create: (report, session) => ({
    toolResult: ({ result }) => TOOL_RESULT(result, new Walk(session.revision, report, 'The result')),
    message({ request, error, envelope: { result } }) {
      if (
        !request ||
        error ||
        !isObject(result) ||
        (result.resultType ?? 'complete') !== 'complete' ||
        'task' in result
      )
        return;
      RESULTS.get(request.method)?.(result, new Walk(session.revision, report, 'The result', ['result']));
    },
  }),
};
