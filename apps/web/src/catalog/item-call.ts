import { type Json, parse } from '@mcp-inspector/json';
import { type Call, LISTS } from '@mcp-inspector/log';
import {
  type Draft,
  draftFromText,
  expandTemplate,
  initialDraft,
  pathLabel,
  promptSchema,
  templateSchema,
  readDraft as textOfDraft,
} from '@mcp-inspector/schema';
import { ask } from '../proxy/link.ts';
import type { Item } from '../state/catalog.ts';
import { readDraft, writeDraft } from '../state/drafts.ts';

/** The schema of an item's form. A plain resource has an empty one. */
export function schemaOf({ kind, key = '', node }: Item): Json {
  if (kind === 'prompts') return promptSchema(node.value());
  if (kind === 'templates') return templateSchema(key);
  return kind === 'tools'
    ? (node.get('inputSchema')?.value() ?? {})
    : { type: 'object', properties: {}, additionalProperties: false };
}

/** The call that a form stands for. Throws if it has text that can't be parsed. */
export function callOfDraft({ kind, key = '' }: Item, schema: Json, draft: Draft): Call {
  const read = textOfDraft(schema, draft);
  if (!read.ok) throw new Error(`${read.path.length > 0 ? `${pathLabel(read.path)}: ` : ''}${read.message}`);
  const call = { method: LISTS[kind].run, subject: key, meta: read.metaText };
  if (kind === 'templates') return { ...call, subject: expandTemplate(key, parse(read.text)), template: key };
  return kind === 'resources' ? call : { ...call, arguments: read.text };
}

/** Which values each URI was made from. The wire has only the URI, and a template can't always be run backwards. */
const valuesKey = (item: Item): string => `${item.id} values`;
const URIS_REMEMBERED = 100;

/** Sends what is on screen at this very moment, which may be newer than the last render. */
export async function runItem(session: string, item: Item, schema: Json, asTask: boolean): Promise<void> {
  const draft = readDraft<Draft>(session, item.id) ?? initialDraft(schema);
  const call = callOfDraft(item, schema, draft);
  const started = ask('runs/start', { session, ...call, asTask });
  if (item.kind === 'templates') {
    const earlier = (readDraft<[string, Draft][]>(session, valuesKey(item)) ?? []).filter(
      ([uri]) => uri !== call.subject,
    );
    writeDraft(session, valuesKey(item), [...earlier.slice(-URIS_REMEMBERED), [call.subject, draft]]);
  }
  await started;
}

export async function restoreIntoForm(session: string, item: Item, run: number): Promise<void> {
  fillForm(session, item, await ask('runs/request', { session, run }));
}

export function fillForm(session: string, item: Item, call: Call): void {
  const typed = readDraft<[string, Draft][]>(session, valuesKey(item))?.find(([uri]) => uri === call.subject)?.[1];
  if (item.kind === 'templates' && !typed) throw new Error(`The values that made ${call.subject} are not known.`);
  writeDraft(session, item.id, typed ?? draftFromText(schemaOf(item), call.arguments ?? '{}', call.meta));
}
