import { asObject, type Json } from '@mcp-inspector/json';
import { type Headers, META, type Message, subjectOf } from '@mcp-inspector/log';
import { isModern } from '@mcp-inspector/target';
import { headerParameters } from './header-parameters.ts';

const NAMED_METHOD = /^(?:tools\/call|resources\/read|prompts\/get|tasks\/(?:get|update|cancel))$/;
const PLAIN_VALUE = /^(?!=\?base64\?.*\?=$)(?![ \t])[\t\x20-\x7e]*(?<![ \t])$/;

/** The protocol's own headers for a message. From 2026-07-28 they mirror parts of its body. */
export function requestHeaders(
  message: Message | undefined,
  agreedRevision: string | undefined,
  inputSchemaOf: (tool: string) => Json | undefined,
): Headers {
  const claimed = asObject(message?.params._meta)[META.protocolVersion];
  const revision = typeof claimed === 'string' ? claimed : agreedRevision;
  if (revision === undefined || message?.method === 'initialize') return {};
  const headers: Headers = { 'MCP-Protocol-Version': encodeValue(revision) };
  if (!isModern(revision) || message?.method === undefined) return headers;

  headers['Mcp-Method'] = encodeValue(message.method);
  const subject = subjectOf(message);
  if (subject === undefined || !NAMED_METHOD.test(message.method)) return headers;
  headers['Mcp-Name'] = encodeValue(subject);
  if (message.method !== 'tools/call') return headers;

  for (const { name, path } of headerParameters(inputSchemaOf(subject)).parameters) {
    const value = path.reduce<Json | undefined>((parent, key) => asObject(parent)[key], message.params.arguments);
    if (['string', 'number', 'boolean'].includes(typeof value))
      headers[`Mcp-Param-${name}`] = encodeValue(String(value));
  }
  return headers;
}

function encodeValue(value: string): string {
  if (PLAIN_VALUE.test(value)) return value;
  const bytes = Array.from(new TextEncoder().encode(value), (byte) => String.fromCharCode(byte));
  return `=?base64?${btoa(bytes.join(''))}?=`;
}
