import { toRunRequest } from '@mcp-inspector/client';
import type { Connection } from '@mcp-inspector/connection';
import type { Call } from '@mcp-inspector/log';
import { UsageError } from '@mcp-inspector/target';
import { fromMessage, fromResource } from './content.ts';
import type { Message } from './model.ts';

/** Reads a resource or gets a prompt, as the messages that stand before the user's own words. */
export async function messagesFrom(connection: Connection, call: Call, signal: AbortSignal): Promise<Message[]> {
  if (call.method === 'tools/call') throw new UsageError('Only resources and prompts can be attached.');
  const { status, seq, cause } = await connection.run({ ...toRunRequest(call), signal });
  const { result, error } = connection.log.outcomeAt(seq);
  if (status !== 'ok' || !result) {
    const why = error?.string('message') ?? cause?.message ?? 'The server ended.';
    throw new UsageError(`${call.subject} can't be attached, so nothing was sent to the model: ${why}`);
  }
  return call.method === 'prompts/get'
    ? result.items('messages').map(fromMessage)
    : [{ role: 'user', content: result.items('contents').flatMap(fromResource) }];
}
