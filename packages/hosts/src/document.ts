import { isObject, type Json, type JsonObject } from '@mcp-inspector/json';

export interface Document {
  root: JsonObject;
  /** It has comments or trailing commas, which strict hosts refuse. */
  lenient?: boolean;
}

/** It never quotes the text, which may hold secrets. */
export class ConfigSyntaxError extends Error {
  constructor(
    readonly reason: string,
    readonly line = 1,
    readonly column = 1,
  ) {
    super(`line ${line}, column ${column}: ${reason}`);
  }
}

const REASONS: Record<string, string> = {
  CommaExpected: 'a comma is missing',
  ColonExpected: 'a colon is missing',
  ValueExpected: 'a value is missing',
  PropertyNameExpected: 'a name in double quotes is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the closing }',
  InvalidSymbol: 'this is not JSON; names and strings need straight double quotes',
  InvalidEscapeCharacter: 'a backslash in this string must be doubled',
  InvalidUnicode: 'a backslash in this string must be doubled',
  InvalidCharacter: 'this string holds a tab or another control character',
  UnexpectedEndOfString: 'this string has no closing quote',
  UnexpectedEndOfComment: 'this comment has no end',
};

export const isCodexText = (text: string): boolean => !text.startsWith('{') && /^\[mcp_servers\b/m.test(text);

/** Each parser is loaded only when `JSON.parse` won't do. */
export async function parseDocument(text: string, isToml = false): Promise<Document> {
  if (isToml || isCodexText(text)) return { root: await parseToml(text) };
  let root: Json | undefined;
  let lenient = false;
  try {
    root = JSON.parse(text);
  } catch {
    root = (await parseWithComments(text)) ?? {};
    lenient = true;
  }
  if (!isObject(root)) throw new ConfigSyntaxError('the top level is not an object');
  return { root, lenient };
}

async function parseWithComments(text: string): Promise<Json | undefined> {
  const { parse, printParseErrorCode } = await import('jsonc-parser');
  const errors: import('jsonc-parser').ParseError[] = [];
  let value: Json | undefined;
  try {
    value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch {
    throw new ConfigSyntaxError('it is nested too deeply');
  }
  const [first] = errors;
  if (!first) return value;
  const lines = text.slice(0, first.offset).split(/\r\n?|\n/);
  const reason = REASONS[printParseErrorCode(first.error)] ?? 'this is not valid JSON';
  throw new ConfigSyntaxError(reason, lines.length, (lines.at(-1)?.length ?? 0) + 1);
}

async function parseToml(text: string): Promise<JsonObject> {
  const { parse, TomlError } = await import('smol-toml');
  try {
    return parse(text, { integersAsBigInt: 'asNeeded' }) as JsonObject;
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const reason = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '');
    throw new ConfigSyntaxError(reason ?? 'this is not valid TOML', error.line, error.column);
  }
}
