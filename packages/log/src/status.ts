import { isObject } from '@mcp-inspector/json';
import type { Message } from './frame.ts';

/**
 * How a request stands. `input` and `task` are replies that lead on to further requests. `crashed` is the server ending
 * first; `failed` is the transport losing the request or its reply.
 */
export const STATUSES = [
  'pending',
  'ok',
  'input',
  'task',
  'tool-error',
  'protocol-error',
  'timeout',
  'cancelled',
  'crashed',
  'failed',
] as const;
export type Status = (typeof STATUSES)[number];

const FAILURES: readonly (Status | undefined)[] = ['tool-error', 'protocol-error', 'timeout', 'crashed', 'failed'];

export const isFailure = (status: Status | undefined): boolean => FAILURES.includes(status);

export function statusOfReply({ error, result }: Pick<Message, 'error' | 'result'>): Status {
  if (error) return 'protocol-error';
  if (result.resultType === 'input_required') return 'input';
  if (taskIdOf(result) !== undefined) return 'task';
  return result.isError === true ? 'tool-error' : 'ok';
}

/** The task that a reply hands over in place of a result, in the form of 2025-11-25 or of the extension. */
export function taskIdOf(result: Message['result']): string | undefined {
  const task = result.resultType === 'task' ? result : result.task;
  return isObject(task) && typeof task.taskId === 'string' && !('content' in result) ? task.taskId : undefined;
}
