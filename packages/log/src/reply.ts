import type { JsonNode } from '@mcp-inspector/json';

/** What a run came to, exactly as the server wrote it. */
export interface Reply {
  result?: JsonNode;
  error?: JsonNode;
}

/** Takes the result or the error out of the message that ended a run, and out of a finished task if that holds it. */
export function replyOf(message: JsonNode): Reply {
  const error = message.get('error');
  if (error && error.kind !== 'null') return { error };
  const result = message.get('result');
  const isFinishedTask = result?.get('taskId') && ['completed', 'failed'].includes(result.string('status') ?? '');
  return isFinishedTask && result && (result.get('result') || result.get('error')) ? replyOf(result) : { result };
}

/** The content of a prompt's or a sampling request's message, which is one block or a list of them. */
export function blocksOf(message: JsonNode): readonly JsonNode[] {
  const content = message.get('content');
  if (!content) return [];
  return content.kind === 'array' ? content.children : [content];
}
