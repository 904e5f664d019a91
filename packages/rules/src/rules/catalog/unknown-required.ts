import { asArray, isObject } from '@mcp-inspector/json';
import { nearest } from '@mcp-inspector/target';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

/** Keywords through which a property may be defined somewhere else. */
const COMBINING = [
  'allOf',
  'anyOf',
  'oneOf',
  '$ref',
  'if',
  'then',
  'else',
  'not',
  'dependentSchemas',
  'patternProperties',
];

export const unknownRequired: Rule = {
  id: 'unknown-required',
  severity: 'warning',
  summary: 'A `required` name that is not among the `properties`.',
  why: 'A model is told to send something that is never described, so its calls fail validation.',
  fix: 'Describe the property, or take it out of "required".',
  source: SPEC.jsonSchema,
  create: (report) => ({
    schema({ schema, keyword = '' }) {
      const { required, properties, additionalProperties } = schema;
      if (
        !isObject(properties) ||
        isObject(additionalProperties) ||
        COMBINING.some((each) => each === keyword || each in schema)
      )
        return;
      for (const [index, name] of asArray(required).entries()) {
        if (typeof name !== 'string' || Object.hasOwn(properties, name)) continue;
        const meant = nearest(name, Object.keys(properties));
        report({
          message: `${JSON.stringify(name)} is required but is not among the properties.`,
          path: ['required', index],
          fix: meant && `Did you mean ${JSON.stringify(meant)}?`,
        });
      }
    },
  }),
};
