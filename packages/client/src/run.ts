import { asNumber, asObject, isObject, type Json, JsonNode, type JsonObject, parse } from '@mcp-inspector/json';
import { type Call, type Cause, finalStatusOfTask, type RunMethod, taskIdOf } from '@mcp-inspector/log';
import { UsageError } from '@mcp-inspector/target';
import { offers } from './capabilities.ts';
import type { Client, Params } from './client.ts';
import { delay } from './clock.ts';
import { headerParameters } from './header-parameters.ts';
import { causeOfAbort, type Outcome } from './requests.ts';
import { Failure } from './transport.ts';

const MAX_INPUT_ROUNDS = 50;
const DEFAULT_POLL_MS = 500;
const SHORTEST_POLL_MS = 50;
const TASK_CANCEL_TIMEOUT_MS = 2000;

export interface RunRequest {
  method: RunMethod;
  /** `name` and `arguments`, or `uri`. A `RawJson` in them is sent as it is. */
  params: Params;
  meta?: JsonObject;
  template?: string;
  /** The run whose app asks for this. */
  app?: number;
  /** Runs a tool as a task of 2025-11-25 where that is optional. One that requires it always is. */
  asTask?: boolean;
  signal?: AbortSignal;
  /** Is told the entry of the run's first request. */
  onStart?(seq: number): void;
}

/** Throws if the call's arguments or `_meta` are not JSON. */
export function toRunRequest({ method, subject, arguments: args, meta: metaText, template, asTask }: Call): RunRequest {
  const meta = metaText === undefined ? undefined : parse(metaText);
  if (meta !== undefined && !isObject(meta)) throw new UsageError('_meta must be a JSON object.');
  const params =
    method === 'resources/read'
      ? { uri: subject }
      : { name: subject, arguments: args === undefined ? undefined : JsonNode.parse(args).raw() };
  return { method, params, meta, template, asTask };
}

/** Calls a tool, reads a resource or gets a prompt, through any input rounds and any task, up to its final outcome. */
export async function run(client: Client, request: RunRequest): Promise<Outcome> {
  const mirrorsHeaders = request.method === 'tools/call' && client.isModern && client.transport.name === 'http';
  const name = String(request.params.name);
  const [problem] = mirrorsHeaders ? headerParameters(client.tool(name)?.get('inputSchema')?.value()).problems : [];
  if (problem) {
    const advice = 'Clients must leave such a tool out over HTTP. Mend its schema, or send the call from the composer.';
    throw new Failure('INVALID_TOOL', `The tool ${name} is invalid: ${problem.message} ${advice}`);
  }
  // A server may ask its questions on the GET stream, and drops them if that is not open yet.
  const listening = client.listen();
  if (listening) await listening;
  return new Runner(client, request).start();
}

class Runner {
  /** The id of the first request names the whole run: in progress reports, and when it is given up between requests. */
  private readonly id: number;
  private readonly stop = new AbortController();

  constructor(
    private readonly client: Client,
    private readonly request: RunRequest,
  ) {
    this.id = client.nextId;
  }

  async start(): Promise<Outcome> {
    const signals = [this.request.signal, this.client.requests.ended];
    const abort = (): void => this.stop.abort(this.request.signal?.reason);
    for (const signal of signals) signal?.addEventListener('abort', abort);
    if (signals.some((signal) => signal?.aborted)) abort();
    this.client.runs.set(this.id, this.stop);
    const stopWatching = this.reportStart();
    try {
      const outcome = await this.followInputRounds();
      return outcome.status === 'task' ? await this.followTask(outcome) : outcome;
    } finally {
      stopWatching?.();
      this.client.runs.delete(this.id);
      for (const signal of signals) signal?.removeEventListener('abort', abort);
    }
  }

  private reportStart(): (() => void) | undefined {
    const { onStart } = this.request;
    const { log } = this.client;
    return (
      onStart &&
      log.subscribe(({ seq, frame }) => {
        // Whoever is told may write to the log, which is still handing this entry round.
        if (log.runs.all.at(-1) === seq && frame?.messages[0]?.id === this.id) queueMicrotask(() => onStart(seq));
      })
    );
  }

  private async followInputRounds(): Promise<Outcome> {
    const { client, id } = this;
    const { method, params, meta, template, app } = this.request;
    const options = { meta: { progressToken: id, ...meta }, template, app, signal: this.stop.signal };
    let outcome = await client.request(method, { ...params, task: this.wantsLegacyTask() ? {} : undefined }, options);
    for (let round = 1; outcome.status === 'input'; round++) {
      if (round > MAX_INPUT_ROUNDS) {
        return this.fail(
          'TOO_MANY_ROUNDS',
          `The server asked for input more than ${MAX_INPUT_ROUNDS} times in one call. It may be ignoring inputResponses or requestState.`,
        );
      }
      const result = this.resultOf(outcome);
      const questions = result?.get('inputRequests');
      const requestState = result?.get('requestState')?.raw();
      if (!questions && !requestState)
        return this.fail('EMPTY_ROUND', 'The server asked for input, but sent neither inputRequests nor requestState.');
      const answers = await this.answerAll(questions?.children ?? [], outcome.seq);
      if ('refused' in answers) return this.giveUp(answers.refused);
      outcome = await client.request(
        method,
        { ...params, inputResponses: questions && answers.responses, requestState },
        options,
      );
    }
    return outcome;
  }

  private async followTask(created: Outcome): Promise<Outcome> {
    const { client } = this;
    const { signal } = this.stop;
    const first = created.reply?.result ?? {};
    const taskId = taskIdOf(first);
    const answered = new Set<JsonNode['key']>();
    let task = asObject(first.task ?? first);
    let legacyResult: Promise<Outcome> | undefined;
    for (let refused: Cause | undefined; ; ) {
      const intervalMs = Math.max(
        asNumber(task.pollIntervalMs ?? task.pollInterval) ?? DEFAULT_POLL_MS,
        SHORTEST_POLL_MS,
      );
      const finished = await Promise.race([
        delay(refused ? 0 : intervalMs, signal),
        ...(legacyResult ? [legacyResult] : []),
      ]);
      if (finished) return finished;
      if (signal.aborted || refused) return this.cancelTask(taskId, refused ?? causeOfAbort(signal));

      const polled = await client.request('tasks/get', { taskId });
      task = polled.reply?.result ?? {};
      if (polled.status !== 'ok') return polled;
      const final = finalStatusOfTask(task);
      if (final) return { ...polled, status: final };
      if (task.status === 'working') continue;
      if (!client.isModern) {
        // It brings the result of a finished task, and is the stream on which an unfinished one asks its questions.
        legacyResult ??= client.request('tasks/result', { taskId }, { timeoutMs: 0 });
        continue;
      }
      const questions = (this.resultOf(polled)?.get('inputRequests')?.children ?? []).filter(
        ({ key }) => !answered.has(key),
      );
      if (questions.length === 0) continue;
      for (const { key } of questions) answered.add(key);
      const answers = await this.answerAll(questions, polled.seq);
      if ('refused' in answers) {
        refused = answers.refused;
      } else {
        const updated = await client.request('tasks/update', { taskId, inputResponses: answers.responses });
        if (updated.status !== 'ok') return updated;
      }
    }
  }

  private async cancelTask(taskId: string | undefined, cause: Cause): Promise<Outcome> {
    const outcome = this.giveUp(cause);
    await this.client.request('tasks/cancel', { taskId }, { timeoutMs: TASK_CANCEL_TIMEOUT_MS });
    return outcome;
  }

  /** An input round has no way to say no to sampling, or to something unknown, so that ends the run. */
  private async answerAll(
    questions: readonly JsonNode[],
    seq: number,
  ): Promise<{ responses: JsonObject } | { refused: Cause }> {
    const responses: [string, Json][] = [];
    for (const question of questions) {
      const answer = await this.client.answer(question, seq, this.stop.signal);
      if (this.stop.signal.aborted) return { refused: causeOfAbort(this.stop.signal) };
      if ('error' in answer)
        return {
          refused: { code: answer.error.code === -1 ? 'CANCELLED' : 'UNANSWERABLE', message: answer.error.message },
        };
      responses.push([String(question.key), answer.result]);
    }
    return { responses: Object.fromEntries(responses) };
  }

  private wantsLegacyTask(): boolean {
    const { client } = this;
    const { method, params, asTask } = this.request;
    if (method !== 'tools/call' || client.isModern || !offers(client.settings, 'tasks')) return false;
    if (!client.declares('tasks', 'requests', 'tools', 'call')) return false;
    const support = client.tool(String(params.name))?.string('execution', 'taskSupport');
    return support === 'required' || (support === 'optional' && asTask === true);
  }

  private resultOf({ seq, id }: Outcome): JsonNode | undefined {
    return this.client.log.message({ seq, id })?.get('result');
  }

  private fail(code: string, message: string): Outcome {
    return this.giveUp({ code, message });
  }

  private giveUp(cause: Cause): Outcome {
    return this.client.requests.abandon(this.id, cause.code === 'CANCELLED' ? 'cancelled' : 'failed', cause);
  }
}
