import { asString, type Json } from '@mcp-inspector/json';
import { breachesOf } from '../../conformity.ts';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';
import { toolFields } from '../../tool-fields.ts';

export const invalidArguments: Rule = {
  id: 'invalid-arguments',
  severity: 'warning',
  summary: 'In a tapped log, a call whose arguments break the tool’s `inputSchema`.',
  why: 'The host or its model misread the schema. A server that validates its input refuses the call.',
  fix: 'If it keeps happening, simplify the schema or give an example in the description. Some hosts send an object behind a $ref as a string.',
  source: SPEC.tools,
  create(report, session) {
    // Our own user sees this in the form, and sends it on purpose.
    if (session.log.header.source !== 'tap') return {};
    const [schemas, handlers] = toolFields('inputSchema');
    return {
      ...handlers,
      message({ seq, id, dir, method, params }) {
        const key = asString(params.name);
        const schema = method === 'tools/call' && dir === 'out' && schemas.get(key);
        if (!schema || key === undefined) return;
        const exact = (): Json | undefined => session.log.message({ seq, id })?.get('params', 'arguments')?.value();
        const breach = 'The client’s arguments break the tool’s inputSchema';
        const subject = { field: 'arguments', value: params.arguments ?? {}, exact, breach };
        for (const { path = [], ...problem } of breachesOf(schema, subject, session)) {
          report({ ...problem, path: ['params', ...path], item: { kind: 'tools', key } });
        }
      },
    };
  },
};
