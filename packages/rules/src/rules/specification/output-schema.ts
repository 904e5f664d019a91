import { breachesOf } from '../../conformity.ts';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';
import { toolFields } from '../../tool-fields.ts';

export const outputSchema: Rule = {
  id: 'output-schema',
  severity: 'error',
  summary:
    'A result that breaks its tool’s `outputSchema`, or has no `structuredContent`. Tool errors are not checked.',
  why: 'A tool that has an output schema must return structured content that matches it. Clients built on the official SDKs check, and fail the call.',
  fix: 'Change the result or the schema so that they agree. To report a failure, set "isError": true.',
  source: SPEC.outputSchema,
  create(report, session) {
    const [schemas, handlers] = toolFields('outputSchema');
    return {
      ...handlers,
      toolResult({ name, result: { isError, structuredContent: value }, exact }) {
        const schema = schemas.get(name);
        if (!schema || isError === true || session.revision < '2025-06-18') return;
        if (value === undefined)
          return report({
            message: 'The server’s result has no "structuredContent", though the tool has an outputSchema.',
          });
        const field = 'structuredContent';
        const breach = 'The server’s result breaks the tool’s own outputSchema';
        breachesOf(schema, { field, value, exact: () => exact()?.get(field)?.value(), breach }, session).forEach(
          report,
        );
      },
    };
  },
};
