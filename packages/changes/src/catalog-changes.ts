import { diffJson, type Json, type JsonNode } from '@mcp-inspector/json';
import type { CatalogItem, ListKind } from '@mcp-inspector/log';
import { pathLabel, promptSchema } from '@mcp-inspector/schema';
import { describeEdit } from './difference.ts';
import { schemaChanges } from './schema-changes.ts';

interface Detail {
  message: string;
  breaking: boolean;
}

export interface ItemChange {
  kind: ListKind;
  key: string;
  type: 'added' | 'removed' | 'altered';
  breaking: boolean;
  /** For an altered item, the breaking ones first. Messages hold the server's own text. */
  details: Detail[];
}

/** The fields that are compared by what they mean, not by how they are written. */
const SCHEMA_FIELDS: Partial<Record<ListKind, string[]>> = {
  tools: ['inputSchema', 'outputSchema'],
  prompts: ['arguments'],
};

function inputDetails(before: Json, after: Json): Detail[] {
  return schemaChanges(before, after).map(({ path, text, narrows = false }) => ({
    message: `${path ? `argument ${path}` : 'arguments'}: ${text}`,
    breaking: narrows,
  }));
}

function outputDetails(before: JsonNode | undefined, after: JsonNode | undefined): Detail[] {
  if (before?.text === after?.text) return [];
  const [had, has] = [before?.kind === 'object', after?.kind === 'object'];
  if (had !== has) return [{ message: `outputSchema was ${has ? 'added' : 'removed'}`, breaking: had }];
  return schemaChanges(before?.value() ?? {}, after?.value() ?? {}).map(({ path, text, widens = false }) => ({
    message: `${path ? `output ${path}` : 'output'}: ${text}`,
    breaking: widens,
  }));
}

function schemaDetails(kind: ListKind, before: JsonNode, after: JsonNode): Detail[] {
  if (kind === 'prompts') return inputDetails(promptSchema(before.value()), promptSchema(after.value()));
  if (kind !== 'tools') return [];
  const input = (tool: JsonNode): Json => tool.get('inputSchema')?.value() ?? { type: 'object' };
  const sameInput = before.get('inputSchema')?.text === after.get('inputSchema')?.text;
  return [
    ...(sameInput ? [] : inputDetails(input(before), input(after))),
    ...outputDetails(before.get('outputSchema'), after.get('outputSchema')),
  ];
}

function detailsOf(kind: ListKind, before: JsonNode, after: JsonNode): Detail[] {
  const details = schemaDetails(kind, before, after);
  for (const change of diffJson(before, after)) {
    if (SCHEMA_FIELDS[kind]?.includes(String(change.path[0]))) continue;
    const message = describeEdit(pathLabel(change.path), change.before?.value(), change.after?.value());
    details.push({ message, breaking: false });
  }
  // The branches of a union can each give the same message. It stands once, and breaks if any of them does.
  const breaks = new Map<string, boolean>();
  for (const { message, breaking } of details) breaks.set(message, breaking || breaks.get(message) === true);
  return [...breaks]
    .map(([message, breaking]) => ({ message, breaking }))
    .sort((first, second) => Number(second.breaking) - Number(first.breaking));
}

/** Of items with one name the first counts. One without a name cannot be called, so nobody depends on it. */
function byName(items: readonly CatalogItem[]): Map<string, CatalogItem & { key: string }> {
  const named = new Map<string, CatalogItem & { key: string }>();
  for (const item of items) {
    const name = `${item.kind} ${item.key}`;
    if (item.key !== undefined && !named.has(name)) named.set(name, item as CatalogItem & { key: string });
  }
  return named;
}

/** The items that were added or altered, in their new order, and then those that were removed. */
export function catalogChanges(before: readonly CatalogItem[], after: readonly CatalogItem[]): ItemChange[] {
  const remaining = byName(before);
  const changes: ItemChange[] = [];
  for (const [name, { kind, key, node }] of byName(after)) {
    const old = remaining.get(name)?.node;
    remaining.delete(name);
    if (!old) {
      changes.push({ kind, key, type: 'added', breaking: false, details: [] });
    } else if (old.text !== node.text) {
      const details = detailsOf(kind, old, node);
      if (details[0]) changes.push({ kind, key, type: 'altered', breaking: details[0].breaking, details });
    }
  }
  for (const { kind, key } of remaining.values()) {
    changes.push({ kind, key, type: 'removed', breaking: true, details: [] });
  }
  return changes;
}
