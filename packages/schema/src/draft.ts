import { asString, formatJson, type Json, JsonNode, type JsonPath, stringify } from '@mcp-inspector/json';
import {
  type DraftNode,
  isBlank,
  isDraftNode,
  nodeFromJson,
  nodeFromValue,
  nodeText,
  nodeValue,
  tryParse,
} from './draft-node.ts';
import { buildForm, type Field, isOmitted, shownNode, verbatim } from './field.ts';
import { argumentsSlot } from './shape.ts';
import { newNode } from './starting-nodes.ts';

export type DraftView = 'form' | 'json' | 'schema';

/** All that the user has entered for one item. It is plain JSON, and is stored as it is. */
export interface Draft {
  version: 1;
  /** Text typed in the JSON view is a `json` node, until the form is edited. Nothing here means untouched. */
  value?: DraftNode;
  /** The text of `_meta`. */
  meta?: string;
  view?: DraftView;
}

/** Text that can't be sent, and where it is. */
export interface Blocker {
  path: JsonPath;
  message: string;
}

export type DraftReading = { ok: true; text: string; metaText?: string } | ({ ok: false } & Blocker);

/** `withDefaults` enters the defaults of optional properties too, as a server's questions require. */
export function initialDraft(schema: Json, { withDefaults = false } = {}): Draft {
  if (!withDefaults) return { version: 1 };
  const members = formOf(schema, { version: 1 }).children.flatMap(({ path, slot }) => {
    const preset = slot.keyword('default');
    return preset === undefined ? [] : [{ key: String(path[0]), node: nodeFromValue(preset) }];
  });
  return { version: 1, value: { kind: 'object', members } };
}

export function draftFromText(schema: Json, argumentsText: string, metaText?: string): Draft {
  const value = unfold(schema, { kind: 'json', text: argumentsText });
  return { version: 1, value, meta: metaText, view: value.kind === 'json' ? 'json' : 'form' };
}

function unfold(schema: Json, node: DraftNode): DraftNode {
  const json = node.kind === 'json' && tryParse(node.text);
  return json instanceof JsonNode && json.kind === 'object'
    ? verbatim(argumentsSlot(schema), nodeFromJson(json))
    : node;
}

export function formOf(schema: Json, { value }: Draft): Field {
  const slot = argumentsSlot(schema);
  if (isDraftNode(value)) return buildForm(slot, unfold(schema, value));
  const start = newNode(slot);
  return buildForm(slot, start.kind === 'object' ? start : { kind: 'object', members: [] });
}

/** What Run sends, or the first text that stands in its way. */
export function readDraft(schema: Json, draft: Draft): DraftReading {
  const form = formOf(schema, draft);
  const [blocker] = [...formBlockers(form, draft), ...metaBlockers(draft)];
  if (blocker) return { ok: false, ...blocker };
  // Typed JSON goes out as it was typed, with its order of keys and any repeats.
  const text = draft.value?.kind === 'json' ? draft.value.text : nodeText(shownNode(form));
  const meta = asString(draft.meta)?.trim();
  return { ok: true, text: formatJson(text, 0), ...(meta && { metaText: formatJson(meta, 0) }) };
}

export const formBlockers = (form: Field, { value }: Draft): Blocker[] =>
  value?.kind === 'json' && !form.asJson ? [] : blockersIn(form);

/** The arguments without the text that blocks them, so that the rest can be validated meanwhile. */
export function readableText(form: Field): string | undefined {
  const value = nodeValue(shownNode(form));
  return value === undefined ? undefined : stringify(value);
}

export function metaBlockers(draft: Draft): Blocker[] {
  const text = asString(draft.meta);
  const json = text?.trim() ? tryParse(text) : undefined;
  if (json instanceof Error) return [{ path: ['_meta'], message: `Not JSON. ${json.message}.` }];
  return json && json.kind !== 'object' ? [{ path: ['_meta'], message: 'Type a JSON object, or nothing.' }] : [];
}

function blockersIn(field: Field): Blocker[] {
  if (isOmitted(field)) return [];
  const message = textProblem(field);
  if (message) return [{ path: field.path, message }];
  const keys = new Set<unknown>();
  return field.children.flatMap((child) => {
    const repeated = !isOmitted(child) && keys.size === keys.add(child.path.at(-1)).size;
    return repeated
      ? [{ path: child.path, message: 'This key is used twice. Rename or remove one.' }]
      : blockersIn(child);
  });
}

function textProblem({ node, role }: Field): string | undefined {
  if (isBlank(node)) {
    if (role === 'root') return 'Type the arguments as JSON, or {} for none.';
    return node.kind === 'number' ? 'Type a number.' : 'Enter a value.';
  }
  if (node.kind !== 'number' && node.kind !== 'json') return undefined;
  const json = tryParse(node.kind === 'number' ? node.text.trim() : node.text);
  if (node.kind === 'json') return json instanceof Error ? `Not JSON. ${json.message}.` : undefined;
  return json instanceof JsonNode && json.kind === 'number'
    ? undefined
    : 'Not a number. Write it like 42, -0.5 or 1e6.';
}
