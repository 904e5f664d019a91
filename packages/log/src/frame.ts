import { asObject, isObject, type Json, JsonNode, type JsonObject } from '@mcp-inspector/json';
import type { RequestId } from './entry.ts';

/**
 * A JSON-RPC message, read as generously as can be. Its values come from `JSON.parse`, which is fast but rounds
 * numbers: whatever is shown or sent on comes from `messageNode`.
 */
export interface Message {
  type: 'request' | 'notification' | 'response' | 'invalid';
  id: RequestId | undefined;
  method: string | undefined;
  params: JsonObject;
  result: JsonObject;
  /** Set on a response that reports an error. */
  error: JsonObject | undefined;
  envelope: JsonObject;
}

export interface Frame {
  messages: Message[];
  batch: boolean;
  /** Text that is no message: the whole frame, or what a message was glued behind. */
  stray: string | undefined;
}

/** Where to find a value again: an entry, and the id of a message in it in case it is a batch. */
export interface MessageRef {
  seq: number;
  id?: RequestId;
}

const MAX_GLUE_ATTEMPTS = 20;

export function decodeFrame(text: string): Frame {
  const whole = parseMessages(text);
  if (whole) return whole;
  if (text.includes('"jsonrpc"')) {
    let start = text.indexOf('{', 1);
    for (let attempt = 0; start > 0 && attempt < MAX_GLUE_ATTEMPTS; attempt++, start = text.indexOf('{', start + 1)) {
      const glued = parseMessages(text.slice(start));
      if (glued) return { ...glued, stray: text.slice(0, start) };
    }
  }
  return { messages: [], batch: false, stray: text };
}

function parseMessages(text: string): Frame | undefined {
  if (!/^\s*(?:\[\s*)?\{\s*"/.test(text)) return undefined;
  let value: Json;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  const members = Array.isArray(value) ? value : [value];
  if (!members.some(isEnvelope)) return undefined;
  return { messages: members.map(toMessage), batch: Array.isArray(value), stray: undefined };
}

/** A server's own JSON log line is stray output, not a malformed message. */
function isEnvelope(value: Json): boolean {
  if (!isObject(value)) return false;
  if ('jsonrpc' in value) return true;
  const hasMcpMethod = typeof value.method === 'string' && ('id' in value || value.method.includes('/'));
  return hasMcpMethod || ('id' in value && ('result' in value || 'error' in value));
}

function toMessage(value: Json): Message {
  const envelope = asObject(value);
  const id = typeof envelope.id === 'string' || typeof envelope.id === 'number' ? envelope.id : undefined;
  const method = typeof envelope.method === 'string' ? envelope.method : undefined;
  const failed = envelope.error !== undefined && envelope.error !== null;
  let type: Message['type'] = 'invalid';
  if (failed || 'result' in envelope) type = 'response';
  else if (method !== undefined) type = id === undefined ? 'notification' : 'request';
  const error = failed ? (isObject(envelope.error) ? envelope.error : { message: envelope.error as Json }) : undefined;
  return { type, id, method, params: asObject(envelope.params), result: asObject(envelope.result), error, envelope };
}

/** In a frame's parsed text, the message with this id. */
export function pickMessage(root: JsonNode, id: RequestId | undefined): JsonNode {
  if (root.kind !== 'array') return root;
  const idOf = (member: JsonNode): string | undefined => member.string('id') ?? member.get('id')?.text;
  return root.children.find((member) => idOf(member) === String(id)) ?? root;
}

/** The exact form of one of a frame's messages. */
export function messageNode(text: string, stray: string | undefined, id?: RequestId): JsonNode {
  return pickMessage(JsonNode.parse(text.slice(stray?.length)), id);
}

/** The tool, prompt, resource or task that a request or notification is about. */
export function subjectOf({ params }: Message): string | undefined {
  const subject = params.name ?? params.uri ?? params.taskId;
  return typeof subject === 'string' ? subject : undefined;
}
