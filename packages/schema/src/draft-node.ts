import { formatJson, isObject, type Json, JsonNode, JsonSyntaxError, parse, stringify } from '@mcp-inspector/json';

export interface Member {
  key: string;
  node: DraftNode;
  /** The user typed this key, so it keeps its own row even while it spells a property of the schema. */
  typed?: true;
}

/**
 * A value as it was entered. A node means the same under any schema, so a draft outlives a change to the server.
 * `number` and `json` hold text as typed, which may not parse yet; `literal` holds `true`, `false` or `null`.
 * An object lists only the members that were touched.
 */
export type DraftNode = (
  | { kind: 'absent' }
  | { kind: 'string' | 'number' | 'literal' | 'json'; text: string }
  | { kind: 'array'; items: DraftNode[] }
  | { kind: 'object'; members: Member[] }
) & {
  /** The label of the union branch that was picked. */
  branch?: string;
  /** What other branches held when the user left them. */
  parked?: Member[];
};

export const ABSENT: DraftNode = { kind: 'absent' };
export const NULL: DraftNode = { kind: 'literal', text: 'null' };

/** Deeper values are edited as JSON. */
export const MAX_FORM_DEPTH = 24;

export const isNull = (node: DraftNode): boolean => node.kind === 'literal' && node.text === 'null';

/** Absent, or a box that needs text and has none. */
export const isBlank = (node: DraftNode): boolean =>
  node.kind === 'absent' || ((node.kind === 'number' || node.kind === 'json') && node.text.trim() === '');

export function tryParse(text: string): JsonNode | JsonSyntaxError {
  try {
    return JsonNode.parse(text);
  } catch (error) {
    if (error instanceof JsonSyntaxError) return error;
    throw error;
  }
}

export function nodeFromJson(json: JsonNode, depth = 0): DraftNode {
  if (json.kind === 'string') return { kind: 'string', text: json.string() as string };
  if (!json.isContainer) return { kind: json.kind === 'number' ? 'number' : 'literal', text: json.text };
  if (depth >= MAX_FORM_DEPTH) return { kind: 'json', text: formatJson(json.text, 0) };
  if (json.kind === 'array')
    return { kind: 'array', items: json.children.map((item) => nodeFromJson(item, depth + 1)) };
  const members = json.children.map((member) => ({ key: String(member.key), node: nodeFromJson(member, depth + 1) }));
  return { kind: 'object', members };
}

export const nodeFromValue = (value: Json): DraftNode => nodeFromJson(JsonNode.parse(stringify(value)));

/** The node as JSON text. Typed text is written as it stands, so the result parses only if that does. */
export function nodeText(node: DraftNode): string {
  switch (node.kind) {
    case 'absent':
      return '';
    case 'string':
      return JSON.stringify(node.text);
    case 'array':
      return `[${node.items.map(nodeText).join(',')}]`;
    case 'object': {
      const present = node.members.filter((member) => member.node.kind !== 'absent');
      return `{${present.map((member) => `${JSON.stringify(member.key)}:${nodeText(member.node)}`).join(',')}}`;
    }
    default:
      return node.text.trim();
  }
}

/** As much of the value as can be read so far. */
export function nodeValue(node: DraftNode): Json | undefined {
  if (node.kind === 'absent') return undefined;
  if (node.kind === 'string') return node.text;
  if (node.kind === 'array') return node.items.map((item) => nodeValue(item) ?? null);
  if (node.kind !== 'object') return tryParse(node.text) instanceof JsonNode ? parse(node.text) : undefined;
  const entries = node.members.map((member) => [member.key, nodeValue(member.node)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** For state that comes back from a file. */
export function isDraftNode(node: unknown): node is DraftNode {
  if (!isObject(node) || !areMembers(node.parked ?? [])) return false;
  if (node.kind === 'array') return Array.isArray(node.items) && node.items.every(isDraftNode);
  if (node.kind === 'object') return areMembers(node.members);
  return node.kind === 'absent' || typeof node.text === 'string';
}

const areMembers = (members: unknown): boolean =>
  Array.isArray(members) && members.every((member) => typeof member?.key === 'string' && isDraftNode(member.node));
