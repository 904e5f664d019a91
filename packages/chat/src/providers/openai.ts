import OpenAI from 'openai';
import { argumentsInHistory, text } from '../content.ts';
import {
  type Message,
  type ModelReply,
  type ModelRequest,
  type Provider,
  type Readable,
  type ReplyBlock,
  type Streaming,
  type ToolUse,
  textOf,
  toolUsesOf,
} from '../model.ts';
import { CLIENT_OPTIONS, streamOptions } from './fetch.ts';

type Chunks = AsyncIterable<OpenAI.ChatCompletionChunk>;

/** Chat completions, as OpenAI, Ollama, llama.cpp and others serve them. */
export function connect(baseURL: string, apiKey: string): Provider {
  const client = new OpenAI({ ...CLIENT_OPTIONS, baseURL, apiKey, adminAPIKey: null });
  return {
    async listModels() {
      return (await client.models.list()).data.map(({ id }) => id).sort();
    },
    bodyOf,
    async stream(body, streaming) {
      return assemble(await client.post<Chunks>('/chat/completions', streamOptions(body, streaming.signal)), streaming);
    },
  };
}

function bodyOf(
  model: string,
  { system, messages, tools, toolChoice, maxTokens, stopSequences }: ModelRequest,
): object {
  return {
    model,
    max_completion_tokens: maxTokens,
    stream: true,
    stream_options: { include_usage: true },
    stop: stopSequences,
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, inputSchema }) => ({
        type: 'function',
        function: { name, description, parameters: inputSchema },
      })),
      tool_choice: toolChoice,
    }),
    messages: [...(system ? [{ role: 'system', content: system }] : []), ...messages.flatMap(toWire)],
  };
}

function toWire({ role, content }: Message): object[] {
  if (role === 'assistant') {
    const calls = toolUsesOf(content).map((use) => ({
      id: use.id,
      type: 'function',
      function: { name: use.name, arguments: argumentsInHistory(use).text },
    }));
    return [{ role, content: textOf(content), tool_calls: calls.length > 0 ? calls : undefined }];
  }
  const results = content.filter((block) => block.type === 'tool_result');
  // A tool's message holds only text and has no mark for an error. So its images follow as the user's.
  const answers = results.map(({ id, content: blocks, isError }) => ({
    role: 'tool',
    tool_call_id: id,
    content: `${isError ? 'Error: ' : ''}${textOf(blocks) || '(The result is an image, which follows.)'}`,
  }));
  const images = results.flatMap(({ id, content: blocks }) =>
    blocks.flatMap((block) => (block.type === 'image' ? [text(`An image from the tool call ${id}:`), block] : [])),
  );
  const said = [...images, ...content.filter((block) => block.type === 'text' || block.type === 'image')];
  if (said.length === 0) return answers;
  // Not every local server takes a list of parts.
  return [...answers, { role, content: said.some(({ type }) => type === 'image') ? said.map(toPart) : textOf(said) }];
}

const toPart = (block: Readable): object =>
  block.type === 'text'
    ? block
    : { type: 'image_url', image_url: { url: `data:${block.mimeType};base64,${block.data}` } };

async function assemble(chunks: Chunks, { onText }: Streaming): Promise<ModelReply | undefined> {
  const reply: ModelReply = { model: '', content: [], stopReason: '', usage: {} };
  const uses: ToolUse[] = [];
  const useAt = new Map<number, ToolUse>();
  let [said, thought] = ['', ''];
  for await (const { model, usage, choices } of chunks) {
    const { delta, finish_reason: stopReason } = choices?.[0] ?? {};
    reply.model ||= model ?? '';
    reply.stopReason = stopReason ?? reply.stopReason;
    if (usage) reply.usage = { input: usage.prompt_tokens, output: usage.completion_tokens };
    const { reasoning_content, reasoning } = (delta ?? {}) as { reasoning_content?: string; reasoning?: string };
    thought += reasoning_content ?? reasoning ?? '';
    const piece = delta?.content || delta?.refusal || '';
    said += piece;
    if (piece) onText(piece);
    for (const { index, id, function: called } of delta?.tool_calls ?? []) {
      let use = useAt.get(index);
      // Some servers give every call the index 0, and some give no ids.
      if (!use || (id && id !== use.id)) {
        use = { type: 'tool_use', id: id || `call_${crypto.randomUUID().slice(0, 8)}`, name: '', arguments: '' };
        uses.push(use);
        useAt.set(index, use);
      }
      use.name ||= called?.name ?? '';
      use.arguments += called?.arguments ?? '';
    }
  }
  const words: ReplyBlock[] = [{ type: 'thinking', text: thought }, text(said)];
  const content = [...words.filter((block) => 'text' in block && block.text), ...uses];
  return reply.stopReason ? { ...reply, content } : undefined;
}
