import { asObject } from '@mcp-inspector/json';
import { PARAMS } from '../../protocol-shapes.ts';
import type { Rule } from '../../rule.ts';
import { Walk } from '../../shape.ts';
import { SPEC } from '../../sources.ts';

export const paramsShape: Rule = {
  id: 'params-shape',
  severity: 'error',
  summary: 'A request or notification with a parameter that is missing or of the wrong type.',
  why: 'Parameters must match the protocol’s schema. The other side refuses such a request, and drops such a notification.',
  fix: 'Give the parameter the type that the message names.',
  source: SPEC.schema,
  create: (report, session) => ({
    message(seen) {
      if (seen.type !== 'response')
        PARAMS.get(seen.method)?.(seen.params, new Walk(session.revision, report, '"params"', ['params']));
      if (seen.result.resultType !== 'input_required') return;
      for (const [key, request] of Object.entries(asObject(seen.result.inputRequests))) {
        const { method, params } = asObject(request);
        PARAMS.get(method)?.(
          params,
          new Walk(session.revision, report, '"params"', ['result', 'inputRequests', key, 'params']),
        );
      }
    },
  }),
};
