import { type JsonNode, stringify } from '@mcp-inspector/json';
import type { Call } from '@mcp-inspector/log';
import { UsageError } from '@mcp-inspector/target';
import { Document } from './document.ts';
import { expectKind, fieldsOf, onlyOneOf, repeated } from './fields.ts';

export const SUITE_VERSION = 1;

/** The field that names what a call is of, with the method that it stands for. */
export const METHODS = { tool: 'tools/call', resource: 'resources/read', prompt: 'prompts/get' } as const;

const CALL_FIELDS = {
  name: 'string',
  tool: 'string',
  resource: 'string',
  prompt: 'string',
  // A call that is wrong on purpose is worth saving too.
  arguments: 'any',
  meta: 'object',
  task: 'boolean',
  answers: 'array',
  ignore: 'array',
  match: 'object',
  expect: 'object',
} as const;

export interface Expectation {
  kind: 'result' | 'contains' | 'error';
  value: JsonNode;
}

export interface SavedAnswer {
  question: string | undefined;
  kind: 'result' | 'error';
  value: JsonNode;
}

export interface SavedCall {
  /** Names it by its request, so that it is still the same call after its neighbours or its expectation were edited. */
  key: string;
  name: string;
  call: Call;
  answers: SavedAnswer[];
  /** Its own paths, and the suite's. */
  ignore: string[];
  patterns: Map<string, RegExp>;
  expect: Expectation | undefined;
  node: JsonNode;
}

export interface Suite {
  document: Document;
  calls: SavedCall[];
}

/** Makes the function that gives each call of a sequence its key. Equal requests are told apart by their order. */
export function keyMaker(): (call: Call) => string {
  const counts = new Map<string, number>();
  return ({ method, subject, arguments: args = '{}', meta, asTask }) => {
    const request = stringify([method, subject, args, meta, asTask]);
    counts.set(request, (counts.get(request) ?? 0) + 1);
    return `${counts.get(request)} ${request}`;
  };
}

/** Throws a `UsageError` that names the line of the first mistake. */
export function decodeSuite(path: string, text: string): Suite {
  const document = new Document(path, text);
  const { root } = document;
  const version = root.get('version');
  if (version?.kind === 'number' && Number(version.text) > SUITE_VERSION) {
    throw new UsageError(`${path} is a suite of version ${version.text}. Upgrade mcp-inspector to use it.`);
  }
  if (Number(version?.text) !== SUITE_VERSION || !root.get('calls')) {
    throw new UsageError(`${path} is not a suite, which is an object with "version": ${SUITE_VERSION} and "calls".`);
  }
  const kinds = { $schema: 'string', version: 'number', ignore: 'array', calls: 'array' } as const;
  const ignored = pathsOf(document, fieldsOf(document, root, 'A suite', kinds).ignore);
  const keyOf = keyMaker();
  const calls = root.items('calls').map((node) => decodeCall(document, node, ignored));
  return { document, calls: calls.map((saved) => ({ ...saved, key: keyOf(saved.call) })) };
}

function decodeCall(document: Document, node: JsonNode, ignored: string[]): Omit<SavedCall, 'key'> {
  const fields = fieldsOf(document, node, 'A call', CALL_FIELDS);
  const [field, named] = onlyOneOf(document, node, 'A call', ['tool', 'resource', 'prompt']);
  if (field === 'resource' && fields.arguments) {
    throw document.fault(fields.arguments, 'A resource takes no arguments. Write their values into its URI.');
  }
  const subject = named.string() as string;
  return {
    name: fields.name?.string() ?? subject,
    call: {
      method: METHODS[field],
      subject,
      arguments: fields.arguments?.raw().text,
      meta: fields.meta?.raw().text,
      asTask: fields.task?.text === 'true' || undefined,
    },
    answers: node.items('answers').map((answer) => decodeAnswer(document, answer)),
    ignore: [...ignored, ...pathsOf(document, fields.ignore)],
    patterns: patternsOf(document, fields.match),
    expect: fields.expect && decodeExpectation(document, fields.expect),
    node,
  };
}

function decodeAnswer(document: Document, node: JsonNode): SavedAnswer {
  const { question } = fieldsOf(document, node, 'An answer', { question: 'string', result: 'object', error: 'object' });
  const [kind, value] = onlyOneOf(document, node, 'An answer', ['result', 'error']);
  return { question: question?.string(), kind, value };
}

function decodeExpectation(document: Document, node: JsonNode): Expectation {
  fieldsOf(document, node, '"expect"', { result: 'any', contains: 'object', error: 'any' });
  const [kind, value] = onlyOneOf(document, node, '"expect"', ['result', 'contains', 'error']);
  return { kind, value };
}

const pathsOf = (document: Document, list: JsonNode | undefined): string[] =>
  (list?.children ?? []).map((path) => expectKind(document, path, 'string', 'A path').string() as string);

function patternsOf(document: Document, match: JsonNode | undefined): Map<string, RegExp> {
  const patterns = new Map<string, RegExp>();
  for (const member of match?.children ?? []) {
    if (patterns.has(String(member.key))) throw repeated(document, member);
    patterns.set(String(member.key), patternOf(document, member));
  }
  return patterns;
}

function patternOf(document: Document, node: JsonNode): RegExp {
  const source = expectKind(document, node, 'string', 'A pattern').string() as string;
  try {
    return new RegExp(source);
  } catch (error) {
    throw document.fault(node, `${(error as Error).message}.`);
  }
}
