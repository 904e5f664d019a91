import type { JsonObject } from '@mcp-inspector/json';
import { type Problem, validate } from '@mcp-inspector/schema/validate';
import { validate as validateInTime } from '@mcp-inspector/schema/validate-node';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

const VERDICTS_KEPT = 200;

export const invalidDefault: Rule = {
  id: 'invalid-default',
  severity: 'warning',
  summary: 'A `default` that breaks its own schema.',
  why: 'Models and forms copy the default into a call, which then fails validation.',
  fix: 'Change the default, or widen the schema to allow it.',
  source: SPEC.jsonSchema,
  create(report) {
    /** Generated schemas repeat themselves, so recent verdicts are kept by the text of their schema. */
    const verdicts = new Map<string, Problem | undefined>();
    let timedOut = false;
    return {
      schema({ schema, root }) {
        const value = schema.default;
        const whole = value !== undefined && !timedOut && standingAlone(schema, root);
        if (!whole) return;
        if (!verdicts.has(whole.text)) {
          if (verdicts.size >= VERDICTS_KEPT) verdicts.clear();
          // Only a pattern or a reference can make it slow, and a deadline costs more than the check itself.
          const check = /"(?:pattern|\$ref)/.test(whole.text) ? validateInTime : validate;
          verdicts.set(whole.text, check(whole.schema, value)[0]);
        }
        const problem = verdicts.get(whole.text);
        timedOut = problem?.unchecked === true;
        if (!problem || timedOut) return;
        const fix =
          value === null
            ? 'Allow null, or give no default. In Python, write "str | None = None" for "str = None".'
            : undefined;
        report({ message: 'The default breaks its own schema.', evidence: problem.message, path: ['default'], fix });
      },
    };
  },
};

/** A subschema with the definitions that it may refer to. Undefined if it refers to any other part of its root. */
function standingAlone(
  { title, description, ...constraints }: JsonObject,
  { $schema = '', $defs = {}, definitions = {} }: JsonObject,
): { schema: JsonObject; text: string } | undefined {
  try {
    const refers = JSON.stringify(constraints).includes('"$ref"');
    const schema = { ...constraints, $schema, ...(refers && { $defs, definitions }) };
    const text = JSON.stringify(schema);
    return /"\$ref":"(?!#\/(?:\$defs|definitions)\/)/.test(text) ? undefined : { schema, text };
  } catch {
    // It is nested too deeply for the stack.
    return undefined;
  }
}
