import { JsonNode, JsonSyntaxError, RawJson } from '@mcp-inspector/json';
import { blocksOf } from '@mcp-inspector/log';
import type { Block, Message, Readable, TextBlock, ToolUse } from './model.ts';

const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];

export const text = (words: string): TextBlock => ({ type: 'text', text: words });

function binary(mimeType: string | undefined, data: string): Readable {
  return mimeType && IMAGE_TYPES.includes(mimeType)
    ? { type: 'image', mimeType, data }
    : text(`[Data of type ${mimeType ?? 'unknown'}, which can't be passed to a model]`);
}

export function fromResource(contents: JsonNode): Readable[] {
  const [heading, blob] = [`Resource ${contents.string('uri') ?? ''}:`, contents.string('blob')];
  return blob === undefined
    ? [text(`${heading}\n${contents.string('text') ?? contents.text}`)]
    : [text(heading), binary(contents.string('mimeType'), blob)];
}

/** An MCP content block as a model can read it. A link, or what is unknown, goes as its JSON. */
function fromBlock(block: JsonNode): Readable[] {
  const [type, words, data] = [block.string('type'), block.string('text'), block.string('data')];
  const resource = block.get('resource');
  // Anthropic refuses blank text.
  if (type === 'text' && words !== undefined) return words.trim() ? [text(words)] : [];
  if (data !== undefined) return [binary(block.string('mimeType'), data)];
  return type === 'resource' && resource ? fromResource(resource) : [text(block.raw().text)];
}

export function fromToolResult(result: JsonNode): Readable[] {
  const blocks = result.items('content').flatMap(fromBlock);
  return blocks.length > 0 ? blocks : [text(result.get('structuredContent')?.raw().text ?? '(The result is empty.)')];
}

/** A message of a prompt, or of a sampling request. */
export function fromMessage(message: JsonNode): Message {
  return {
    role: message.string('role') === 'assistant' ? 'assistant' : 'user',
    content: blocksOf(message).flatMap(fromMessageBlock),
  };
}

function fromMessageBlock(block: JsonNode): Block[] {
  const type = block.string('type');
  if (type === 'tool_use') {
    const [id = '', name = ''] = [block.string('id'), block.string('name')];
    return [{ type, id, name, arguments: block.get('input')?.text ?? '{}' }];
  }
  if (type !== 'tool_result') return fromBlock(block);
  const isError = block.get('isError')?.text === 'true';
  return [{ type, id: block.string('toolUseId') ?? '', content: fromToolResult(block), isError }];
}

/** A tool use's arguments, or why they are none. */
export function readArguments(written: string): RawJson | string {
  try {
    const node = JsonNode.parse(written.trim() || '{}');
    return node.kind === 'object' ? node.raw() : 'The arguments are not a JSON object.';
  } catch (error) {
    if (error instanceof JsonSyntaxError) return `The arguments are not valid JSON: ${error.message}.`;
    throw error;
  }
}

/** Providers refuse a history whose arguments are no JSON object, so those are wrapped, as Anthropic advises. */
export function argumentsInHistory(use: ToolUse): RawJson {
  const read = readArguments(use.arguments);
  return typeof read === 'string' ? new RawJson(JSON.stringify({ INVALID_JSON: use.arguments })) : read;
}
