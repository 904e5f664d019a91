import type { JsonKind, JsonNode } from '@mcp-inspector/json';
import { nearest } from '@mcp-inspector/target';
import type { Document } from './document.ts';

const KIND_NAMES: Record<JsonKind, string> = {
  object: 'an object',
  array: 'an array',
  string: 'a string',
  number: 'a number',
  boolean: 'true or false',
  null: 'null',
};

export function expectKind(document: Document, node: JsonNode, kind: JsonKind, what: string): JsonNode {
  if (node.kind !== kind) throw document.fault(node, `${what} must be ${KIND_NAMES[kind]}.`);
  return node;
}

export const repeated = (document: Document, member: JsonNode): Error =>
  document.fault(member, `"${member.key}" stands twice. Keep one of them.`);

/** An object's members by name. A misspelt or repeated key is refused, since it would switch a test off unnoticed. */
export function fieldsOf<Key extends string>(
  document: Document,
  node: JsonNode,
  what: string,
  kinds: Record<Key, JsonKind | 'any'>,
): Partial<Record<Key, JsonNode>> {
  const fields: Partial<Record<Key, JsonNode>> = {};
  for (const member of expectKind(document, node, 'object', what).children) {
    const key = member.key as Key;
    if (!Object.hasOwn(kinds, key)) {
      const meant = nearest(key, Object.keys(kinds));
      const hint = meant ? `Did you mean "${meant}"?` : `It takes ${Object.keys(kinds).join(', ')}.`;
      throw document.fault(member, `${what} has no field ${JSON.stringify(key)}. ${hint}`);
    }
    if (fields[key]) throw repeated(document, member);
    const kind: JsonKind | 'any' = kinds[key];
    fields[key] = kind === 'any' ? member : expectKind(document, member, kind, `"${key}"`);
  }
  return fields;
}

/** The one of these members that the object has. */
export function onlyOneOf<Key extends string>(
  document: Document,
  node: JsonNode,
  what: string,
  keys: readonly Key[],
): [Key, JsonNode] {
  const [member, another] = node.children.filter(({ key }) => keys.includes(key as Key));
  if (member && !another) return [member.key as Key, member];
  throw document.fault(another ?? node, `${what} needs exactly one of "${keys.join('", "')}".`);
}
