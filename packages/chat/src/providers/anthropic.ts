import Anthropic from '@anthropic-ai/sdk';
import { argumentsInHistory } from '../content.ts';
import type { Block, ModelReply, ModelRequest, Provider, ReplyBlock, Streaming } from '../model.ts';
import { CLIENT_OPTIONS, streamOptions } from './fetch.ts';

/** The API needs a limit. */
const DEFAULT_MAX_TOKENS = 8192;

type Events = AsyncIterable<Anthropic.RawMessageStreamEvent>;

/** Anthropic's Messages API. */
export function connect(baseURL: string, apiKey: string): Provider {
  const client = new Anthropic({ ...CLIENT_OPTIONS, baseURL, apiKey });
  return {
    async listModels() {
      return (await client.models.list({ limit: 1000 })).data.map(({ id }) => id);
    },
    bodyOf,
    async stream(body, streaming) {
      return assemble(await client.post<Events>('/v1/messages', streamOptions(body, streaming.signal)), streaming);
    },
  };
}

function bodyOf(
  model: string,
  { system, messages, tools, toolChoice, maxTokens, stopSequences }: ModelRequest,
): object {
  return {
    model,
    max_tokens: maxTokens ?? DEFAULT_MAX_TOKENS,
    stream: true,
    stop_sequences: stopSequences,
    system: system || undefined,
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, inputSchema }) => ({ name, description, input_schema: inputSchema })),
      tool_choice: toolChoice && { type: toolChoice === 'required' ? 'any' : toolChoice },
    }),
    messages: messages
      .map(({ role, content }) => ({ role, content: content.flatMap(toWire) }))
      .filter(({ content }) => content.length > 0),
  };
}

/** An id may have come from another provider, earlier in the conversation. */
const acceptedId = (id: string): string => id.replace(/[^\w-]/g, '_');

function toWire(block: Block): object[] {
  switch (block.type) {
    case 'text':
      return block.text.trim() ? [block] : [];
    case 'image':
      return [{ type: 'image', source: { type: 'base64', media_type: block.mimeType, data: block.data } }];
    case 'thinking':
      if (block.redacted) return [{ type: 'redacted_thinking', data: block.redacted }];
      return block.signature ? [{ type: 'thinking', thinking: block.text, signature: block.signature }] : [];
    case 'tool_use':
      return [{ type: 'tool_use', id: acceptedId(block.id), name: block.name, input: argumentsInHistory(block) }];
    case 'tool_result':
      return [
        {
          type: 'tool_result',
          tool_use_id: acceptedId(block.id),
          content: block.content.flatMap(toWire),
          is_error: block.isError || undefined,
        },
      ];
  }
}

/** The library's own assembly would round numbers, and repair arguments that are not JSON. */
async function assemble(events: Events, { onText }: Streaming): Promise<ModelReply | undefined> {
  const reply: ModelReply = { model: '', content: [], stopReason: '', usage: {} };
  const blocks = new Map<number, ReplyBlock | undefined>();
  for await (const event of events) {
    if (event.type === 'message_start') {
      reply.model = event.message.model;
      count(reply, event.message.usage);
    } else if (event.type === 'content_block_start') {
      blocks.set(event.index, startOf(event.content_block));
    } else if (event.type === 'content_block_delta') {
      extend(blocks.get(event.index), event.delta);
      if (event.delta.type === 'text_delta') onText(event.delta.text);
    } else if (event.type === 'message_delta') {
      reply.stopReason = event.delta.stop_reason ?? '';
      count(reply, event.usage);
    } else if (event.type === 'message_stop') {
      return { ...reply, content: [...blocks.values()].filter((block) => block !== undefined) };
    }
  }
  return undefined;
}

function count({ usage }: ModelReply, counted: Anthropic.MessageDeltaUsage | Anthropic.Usage | undefined): void {
  const cached = (counted?.cache_read_input_tokens ?? 0) + (counted?.cache_creation_input_tokens ?? 0);
  if (typeof counted?.input_tokens === 'number') usage.input = counted.input_tokens + cached;
  usage.output = counted?.output_tokens ?? usage.output;
}

function startOf(block: Anthropic.ContentBlock): ReplyBlock | undefined {
  if (block.type === 'text') return { type: 'text', text: block.text };
  if (block.type === 'thinking') return { type: 'thinking', text: block.thinking };
  if (block.type === 'redacted_thinking') return { type: 'thinking', text: '', redacted: block.data };
  return block.type === 'tool_use' ? { type: 'tool_use', id: block.id, name: block.name, arguments: '' } : undefined;
}

function extend(block: ReplyBlock | undefined, delta: Anthropic.RawContentBlockDelta): void {
  if (block?.type === 'text' && delta.type === 'text_delta') block.text += delta.text;
  if (block?.type === 'thinking' && delta.type === 'thinking_delta') block.text += delta.thinking;
  if (block?.type === 'thinking' && delta.type === 'signature_delta') block.signature = delta.signature;
  if (block?.type === 'tool_use' && delta.type === 'input_json_delta') block.arguments += delta.partial_json;
}
