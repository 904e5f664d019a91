import { readFile } from 'node:fs/promises';
import { text as readAll } from 'node:stream/consumers';
import { applyLogLevel, type RequestOptions, toRunRequest } from '@mcp-inspector/client';
import { asObject, type Json, JsonNode, type JsonObject, stringify } from '@mcp-inspector/json';
import { type Call, type CatalogItem, LISTS, type ListKind } from '@mcp-inspector/log';
import { nearest, UsageError } from '@mcp-inspector/target';
import { CommandFailure } from './failure.ts';
import type { OneShot } from './one-shot.ts';
import { warn } from './terminal/style.ts';

export type Pair = [key: string, value: string];

export function pairFrom(word: string): Pair {
  const at = word.indexOf('=');
  if (at < 1)
    throw new UsageError(`"${word}" is not key=value. If it starts the server's command, put "--" before it.`);
  return [word.slice(0, at), word.slice(at + 1)];
}

/** An option's JSON: given in place, as `@file`, or as `@-` for stdin. Changed in nothing but white space. */
export async function jsonOption(flag: string, given: string | undefined): Promise<string | undefined> {
  if (given === undefined) return undefined;
  const source = given.startsWith('@') ? given.slice(1) : undefined;
  try {
    const text =
      source === undefined
        ? given
        : source === '-'
          ? await readAll(process.stdin)
          : new TextDecoder().decode(await readFile(source));
    return JsonNode.parse(text).raw().text;
  } catch (error) {
    const what =
      error instanceof SyntaxError ? 'is not valid JSON (comments and trailing commas are not)' : "can't be read";
    throw new UsageError(`${flag} ${source ? `${given} ` : ''}${what}: ${(error as Error).message}.`);
  }
}

/** A tool or prompt from the server's list. Undefined if the list can't be had, in which case the server may judge. */
export async function findItem(
  { client, log, signal, resultOf }: OneShot,
  kind: ListKind,
  name: string,
): Promise<CatalogItem | undefined> {
  if (!client.declares(LISTS[kind].capability)) return undefined;
  const listed = await client.list(kind, { signal });
  if (!listed.reply) resultOf(listed);
  const items = log.items(kind);
  const item = items.find(({ key }) => key === name);
  if (item || log.catalog.current[kind]?.problem) return item;
  throw notListed(
    kind,
    name,
    items.flatMap(({ key }) => key ?? []),
  );
}

export function notListed(kind: ListKind, name: string, listed: string[]): CommandFailure {
  const meant = nearest(name, listed);
  const hint = meant ? `Did you mean ${meant}?` : `"mcp-inspector list ${kind}" shows what it has.`;
  return new CommandFailure(
    kind === 'tools' ? 'tool_not_found' : 'server_error',
    `The server has no ${kind.slice(0, -1)} named ${name}. ${hint}`,
  );
}

/** The schema of a tool's or a prompt's arguments. */
export async function schemaOf(item: CatalogItem | undefined): Promise<Json> {
  if (item?.kind === 'prompts') return (await import('@mcp-inspector/schema')).promptSchema(item.node.value());
  return item?.node.get('inputSchema')?.value() ?? {};
}

/** Converts pairs by the schema, with the form's own logic. A key that is a slip for a known one is refused. */
export async function argumentsFrom(schema: Json, pairs: Pair[], { asOfficial = false } = {}): Promise<string> {
  if (pairs.length === 0) return '{}';
  const { argumentsFromPairs, pathLabel, unknownKeys } = await import('@mcp-inspector/schema');
  let value: JsonObject;
  try {
    value = argumentsFromPairs(schema, asOfficial ? [...new Map(pairs)] : pairs, { literalKeys: asOfficial });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
  for (const { path, known } of asOfficial || !asObject(schema).properties ? [] : unknownKeys(schema, value)) {
    const meant = nearest(String(path.at(-1)), known);
    if (meant)
      throw new UsageError(
        `There is no argument ${pathLabel(path)}. Did you mean ${pathLabel([...path.slice(0, -1), meant])}? To send it anyway, use --args.`,
      );
    warn(`The schema has no argument ${pathLabel(path)}. It is sent anyway.`);
  }
  return stringify(value);
}

/** The whole of a list as one result: the server's own if it came in one page. */
export async function resultOfList(shot: OneShot, kind: ListKind, options?: RequestOptions): Promise<JsonNode> {
  const outcome = await shot.client.list(kind, { ...options, signal: shot.signal });
  const { pages = [], problem } = shot.log.catalog.current[kind] ?? {};
  const isOptionalAndAbsent = !problem && outcome.status === 'protocol-error';
  const last = isOptionalAndAbsent ? undefined : shot.resultOf(outcome);
  if (problem) warn(problem);
  return last && pages.length <= 1
    ? last
    : JsonNode.parse(stringify({ [LISTS[kind].field]: shot.log.listed(kind).map((node) => node.raw()) }));
}

/** Makes the call and gives its result, which may be a tool's error. */
export async function resultOfCall(shot: OneShot, call: Call): Promise<JsonNode> {
  void applyLogLevel(shot.client);
  return shot.resultOf(await shot.connection.run({ ...toRunRequest(call), signal: shot.signal }));
}

export function failIfToolError(name: string, result: JsonNode): void {
  if (result.get('isError')?.text === 'true')
    throw new CommandFailure('tool_is_error', `The tool ${name} reported an error.`);
}
