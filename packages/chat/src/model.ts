import type { JsonNode, RawJson } from '@mcp-inspector/json';

export interface TextBlock {
  type: 'text';
  text: string;
}

export interface ImageBlock {
  type: 'image';
  mimeType: string;
  data: string;
}

/** A model's reasoning. Anthropic wants its signed form back, unchanged. */
export interface ThinkingBlock {
  type: 'thinking';
  text: string;
  signature?: string;
  redacted?: string;
}

export interface ToolUse {
  type: 'tool_use';
  id: string;
  /** The server's own name for the tool, if it was offered. */
  name: string;
  /** As the model wrote them, which need not be JSON. */
  arguments: string;
}

export interface ToolResult {
  type: 'tool_result';
  id: string;
  content: Readable[];
  isError: boolean;
}

/** What every provider can take in. */
export type Readable = TextBlock | ImageBlock;
export type ReplyBlock = TextBlock | ThinkingBlock | ToolUse;
export type Block = Readable | ReplyBlock | ToolResult;

export interface Message {
  role: 'user' | 'assistant';
  content: Block[];
}

export interface Tool {
  name: string;
  description: string | undefined;
  inputSchema: RawJson | undefined;
}

export const toolOf = (entry: JsonNode): Tool => ({
  name: entry.string('name') ?? '',
  description: entry.string('description'),
  inputSchema: entry.get('inputSchema')?.raw(),
});

/** One request to a model, apart from any provider. */
export interface ModelRequest {
  system: string;
  messages: Message[];
  tools: Tool[];
  toolChoice?: 'auto' | 'required' | 'none';
  maxTokens?: number;
  stopSequences?: string[];
}

export interface ModelReply {
  /** As the provider names the one that answered. */
  model: string;
  content: ReplyBlock[];
  /** In the provider's own word. */
  stopReason: string;
  /** As the provider counted. Some local servers don't. */
  usage: { input?: number; output?: number };
}

export const isCutShort = ({ stopReason }: ModelReply): boolean =>
  ['max_tokens', 'length', 'model_context_window_exceeded'].includes(stopReason);

export const toolUsesOf = (content: readonly Block[]): ToolUse[] =>
  content.filter((block) => block.type === 'tool_use');

export const textOf = (content: readonly Block[]): string =>
  content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n\n');

export interface Streaming {
  signal: AbortSignal;
  onText(piece: string): void;
}

/** One provider's wire format. */
export interface Provider {
  listModels(): Promise<string[]>;
  bodyOf(model: string, request: ModelRequest): object;
  /** Sends the body as it is. Gives nothing if the stream ends before the reply does. */
  stream(body: string, streaming: Streaming): Promise<ModelReply | undefined>;
}
