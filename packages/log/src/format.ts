import { isObject, JsonNode } from '@mcp-inspector/json';
import type { Origin, Target } from '@mcp-inspector/target';
import type { Entry } from './entry.ts';
import { isEntry, isHeader } from './entry-shape.ts';
import { decodeFrame, type Frame } from './frame.ts';

export const FORMAT = 'mcp-inspector-log';
export const FORMAT_VERSION = 1;

/** The first line of a log file. */
export interface LogHeader {
  format: typeof FORMAT;
  version: number;
  /** Who the client was: the inspector, or a host behind a tap. */
  source: 'inspector' | 'tap';
  created: string;
  name?: string;
  /** With its credentials masked. */
  target: Target;
  origin?: Origin;
  /** The process that writes it. */
  pid?: number;
}

/** A file is no log that this version can open. The message names the cause and the next step. */
export class LogFormatError extends Error {}

export function decodeHeader(line: string): LogHeader {
  const header = parseLine(line.replace(/^\uFEFF/, ''));
  if (!isObject(header) || header.format !== FORMAT || !Number.isInteger(header.version)) {
    throw new LogFormatError(
      `This is not a recording: its first line doesn't name the format "${FORMAT}". Make one with --record, and keep it as JSON Lines in UTF-8.`,
    );
  }
  if ((header.version as number) > FORMAT_VERSION) {
    throw new LogFormatError(
      `This recording has format version ${header.version}, and this mcp-inspector reads up to ${FORMAT_VERSION}. Upgrade to open it.`,
    );
  }
  if (!isHeader(header))
    throw new LogFormatError(
      'The first line of this recording is damaged: its "source", "target" or "origin" is not valid. Record it again.',
    );
  return header as unknown as LogHeader;
}

/** An entry, with its frame if it is a message. */
export interface Decoded {
  entry: Entry;
  frame: Frame | undefined;
}

/** A clean message stands in its line as it is, under `json`: unescaped, so that it is quick to read and `jq` sees it. */
export function encodeEntry({ entry, frame }: Decoded): string {
  if (entry.kind !== 'message' || frame?.stray !== undefined || !isOneCleanLine(entry.text))
    return JSON.stringify(entry);
  const { text, ...head } = entry;
  return `${JSON.stringify(head).slice(0, -1)},"json":${text}}`;
}

function isOneCleanLine(text: string): boolean {
  return text.length === text.trim().length && !text.includes('\n') && !text.includes('\r');
}

const EMBEDDED_HEAD =
  /^(\{"t":(?:0|[1-9]\d{0,14})(?:\.\d{1,9})?,"kind":"message","dir":"(?:in|out)"(?:,"exchange":[1-9]\d{0,9})?(?:,"session":[1-9]\d{0,9})?(?:,"probe":true)?),"json":/;

/** Where the text of a message that was embedded as `json` starts in its line. It runs up to the closing brace. */
export function embeddedTextStart(lineStart: string): number | undefined {
  return EMBEDDED_HEAD.exec(lineStart)?.[0].length;
}

export function decodeEntry(rawLine: string, fallbackTime: number): Decoded {
  const line = rawLine.trim();
  return decodeLine(line) ?? { entry: { t: fallbackTime, kind: 'damaged', text: line }, frame: undefined };
}

function decodeLine(line: string): Decoded | undefined {
  const head = EMBEDDED_HEAD.exec(line);
  if (head) {
    const entry = JSON.parse(`${head[1]}}`);
    entry.text = line.slice(head[0].length, -1);
    const frame = decodeFrame(entry.text);
    return line.endsWith('}') && frame.stray === undefined ? { entry, frame } : undefined;
  }
  const value = parseLine(line);
  if (isObject(value) && value.kind === 'message' && 'json' in value) {
    value.text = (JsonNode.parse(line).get('json') as JsonNode).text;
    delete value.json;
  }
  if (!isEntry(value)) return undefined;
  return { entry: value, frame: value.kind === 'message' ? decodeFrame(value.text) : undefined };
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
