import { formatJson, type JsonNode } from '@mcp-inspector/json';
import { blocksOf, repeatsItself } from '@mcp-inspector/log';
import { formatCount } from '@mcp-inspector/target';
import { harmless, indent, oneLine, paint } from './style.ts';

export const prettyJson = (node: JsonNode): string => harmless(formatJson(node.text));

/** A tool's, a resource's or a prompt's result, for people. */
export function formatResult(result: JsonNode): string {
  const { bold, dim } = paint(process.stdout);
  const structured = result.get('structuredContent');
  const blocks = result.items('content');
  const parts = [
    ...blocks.map(formatBlock),
    ...result.items('contents').map((contents, _, all) => formatContents(contents, all.length > 1)),
    ...result.items('messages').map((message) => {
      const body = blocksOf(message).map(formatBlock).join('\n');
      return `${bold(oneLine(message.string('role') ?? '(no role)'))}\n${indent(body)}`;
    }),
  ];
  if (structured && !repeatsItself(result))
    parts.push(blocks.length > 0 ? `${dim('structuredContent')}\n${prettyJson(structured)}` : prettyJson(structured));
  if (parts.length > 0) return parts.join('\n');
  return ['content', 'contents', 'messages'].some((key) => result.get(key)?.kind === 'array')
    ? dim('(The result is empty.)')
    : prettyJson(result);
}

function binary(kind: string, node: JsonNode, base64: string): string {
  const bytes = formatCount(Buffer.byteLength(base64, 'base64'));
  return paint(process.stdout).dim(
    oneLine(`[${kind}, ${node.string('mimeType') ?? 'no type'}, ${bytes} bytes; --json has the data]`),
  );
}

function formatBlock(block: JsonNode): string {
  const [type, text, data, resource] = [
    block.string('type'),
    block.string('text'),
    block.string('data'),
    block.get('resource'),
  ];
  if (type === 'text' && text !== undefined) return harmless(text);
  if ((type === 'image' || type === 'audio') && data !== undefined) return binary(type, block, data);
  if (type === 'resource_link')
    return oneLine(`→ ${block.string('uri')}  ${block.string('description') ?? block.string('name') ?? ''}`).trimEnd();
  return type === 'resource' && resource ? formatContents(resource, true) : prettyJson(block);
}

function formatContents(contents: JsonNode, withUri: boolean): string {
  const [text, blob] = [contents.string('text'), contents.string('blob')];
  const body =
    text === undefined ? (blob === undefined ? prettyJson(contents) : binary('blob', contents, blob)) : harmless(text);
  return withUri ? `${paint(process.stdout).dim(oneLine(contents.string('uri') ?? ''))}\n${body}` : body;
}
