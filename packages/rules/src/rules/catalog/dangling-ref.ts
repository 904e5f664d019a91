import { asObject, type Json, type JsonObject } from '@mcp-inspector/json';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';
import { subschemas } from '../../subschemas.ts';

export const danglingRef: Rule = {
  id: 'dangling-ref',
  severity: 'error',
  summary: 'A `$ref` to something that the schema doesn’t hold.',
  why: 'Nothing can be validated against this schema, and a model can’t see what the value should be. Clients must not fetch a reference from the network.',
  fix: 'Put the definition in "$defs" at the root of this same schema. A "#/…" reference starts from that root, even inside a nested model.',
  source: SPEC.jsonSchema,
  create(report, session) {
    let known: { root: JsonObject; schemas: JsonObject[] } | undefined;
    return {
      schema({ schema: { $ref }, root }) {
        if (typeof $ref !== 'string' || pointsAtSomething(root, $ref)) return;
        if (known?.root !== root) known = { root, schemas: [...subschemas(root)].map(({ value }) => asObject(value)) };
        const { schemas } = known;
        // An $id moves the base that references start from, which is beyond this check.
        if (schemas.some((each) => typeof each.$id === 'string' && (each !== root || !$ref.startsWith('#')))) return;
        if (schemas.some((each) => $ref === `#${each.$anchor}` || $ref === `#${each.$dynamicAnchor}`)) return;
        const message = `The reference ${JSON.stringify($ref)} points ${$ref.startsWith('#') ? 'at nothing' : 'outside the schema'}.`;
        if ($ref.startsWith('#')) report({ message, path: ['$ref'] });
        else report({ message, path: ['$ref'], severity: 'warning', source: SPEC.references(session.revision) });
      },
    };
  },
};

function pointsAtSomething(root: JsonObject, reference: string): boolean {
  if (reference !== '#' && !reference.startsWith('#/')) return false;
  let target: Json | undefined = root;
  for (const step of reference.split('/').slice(1)) {
    const key = percentDecoded(step).replaceAll('~1', '/').replaceAll('~0', '~');
    if (typeof target !== 'object' || target === null || !Object.hasOwn(target, key)) return false;
    target = (target as JsonObject)[key];
  }
  return true;
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
