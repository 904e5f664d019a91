import { asNumber, asObject, asString, type Json, type JsonObject } from '@mcp-inspector/json';
import { LinkColumn, WordColumn } from './column.ts';
import type { MessageEntry, RequestId } from './entry.ts';
import { type Message, subjectOf } from './frame.ts';
import type { LogIndex } from './log-index.ts';
import type { Settlement } from './pairing.ts';
import type { Arrival } from './record.ts';
import { type Status, statusOfReply, taskIdOf } from './status.ts';

export const RUN_METHODS = ['tools/call', 'resources/read', 'prompts/get'] as const;
export type RunMethod = (typeof RUN_METHODS)[number];

export interface Progress {
  progress: number;
  total?: number;
  message?: string;
}

export interface TaskState {
  id: string;
  status?: string;
  message?: string;
}

/** One call as its user sees it: a request, and the input rounds or task polls that follow from it. */
export interface Run {
  /** The entry of its first request. */
  seq: number;
  method: RunMethod;
  subject: string;
  time: number;
  status: Status;
  /** The entry that ended it: a reply, an `abandon` or an `end`. */
  outcome?: number;
  durationMs?: number;
  progress?: Progress;
  task?: TaskState;
}

interface OpenRun {
  seq: number;
  id: RequestId | undefined;
  token: Json | undefined;
  /** Set while the server waits for the request to come again with input. */
  awaiting?: { state: Json | undefined };
  progress?: Progress;
  task?: TaskState;
}

export const isRunMethod = (method: string | undefined): method is RunMethod =>
  RUN_METHODS.includes(method as RunMethod);

const itemKey = (method: string, item: string): string => `${method} ${item}`;

/** Groups requests into runs, from the traffic alone, so that a tapped host's calls group like our own. */
export class Runs {
  private readonly open = new Map<number, OpenRun>();
  private readonly byItem = new Map<string, number[]>();
  private readonly outcome = new LinkColumn();
  private readonly status = new WordColumn<Status>(Uint8Array);
  /** The first request of every run, in order. */
  readonly all: number[] = [];

  constructor(private readonly index: LogIndex) {}

  /** The runs of a tool, prompt, resource or template, oldest first. */
  of(method: RunMethod, item: string): readonly number[] {
    return this.byItem.get(itemKey(method, item)) ?? [];
  }

  get unfinished(): number[] {
    return [...this.open.keys()];
  }

  get(seq: number): Run | undefined {
    const { index } = this;
    const method = index.method.get(seq);
    if (index.run.get(seq) !== seq || !isRunMethod(method)) return undefined;
    const time = index.time.get(seq);
    const outcome = this.outcome.get(seq);
    const durationMs = outcome === undefined ? undefined : index.time.get(outcome) - time;
    const { progress, task } = this.open.get(seq) ?? {};
    const status = this.status.get(seq) ?? 'pending';
    return { seq, method, subject: index.subject.get(seq) ?? '', time, status, outcome, durationMs, progress, task };
  }

  add({ seq, entry, frame, settled }: Arrival): void {
    for (const settlement of settled) this.settle(seq, settlement);
    if (entry.kind === 'message') {
      for (const message of frame?.messages ?? []) {
        if (message.method !== undefined) this.addMessage(seq, entry, message);
      }
    } else if (entry.kind === 'abandon' && entry.exchange === undefined) {
      this.finish(
        this.find((run) => run.id === entry.id),
        seq,
        entry.reason,
      );
    } else if (entry.kind === 'end') {
      for (const run of this.open.values()) this.finish(run, seq, entry.by === 'client' ? 'cancelled' : 'crashed');
    }
  }

  private addMessage(seq: number, entry: MessageEntry, message: Message): void {
    const { method, params } = message;
    let run: OpenRun | undefined;
    if (entry.dir === 'out' && message.type === 'request' && isRunMethod(method)) {
      run = this.resumed(message) ?? this.begin(seq, method, entry, message);
      run.awaiting = undefined;
      run.token = asObject(params._meta).progressToken;
    } else if (method === 'notifications/progress') {
      const hasToken = ({ token }: OpenRun): boolean => token !== undefined && token === params.progressToken;
      // Behind a tap, several clients may use one token.
      const carrier = this.carrierOf(seq);
      run = carrier && hasToken(carrier) ? carrier : this.find(hasToken);
      const progress = asNumber(params.progress);
      if (run && progress !== undefined)
        run.progress = { progress, total: asNumber(params.total), message: asString(params.message) };
    } else if (this.open.size > 0) {
      run = this.concerned(seq, entry, message);
      if (run?.task && method?.startsWith('notifications/tasks')) run.task = taskStateOf(run.task.id, params);
    }
    if (run) this.index.run.set(seq, run.seq);
  }

  private begin(seq: number, method: RunMethod, entry: MessageEntry, message: Message): OpenRun {
    const run: OpenRun = { seq, id: message.id, token: undefined };
    this.open.set(seq, run);
    this.all.push(seq);
    // An app's calls belong to the run that it shows, and must not take that run's place as the latest.
    if (entry.app !== undefined) return run;
    for (const item of new Set([subjectOf(message) ?? '', entry.template])) {
      if (item === undefined) continue;
      const runs = this.byItem.get(itemKey(method, item)) ?? [];
      this.byItem.set(itemKey(method, item), runs);
      runs.push(seq);
    }
    return run;
  }

  /** The run that a request takes up again after an input round. */
  private resumed(message: Message): OpenRun | undefined {
    const { params } = message;
    if (!('inputResponses' in params || 'requestState' in params)) return undefined;
    const waiting = [...this.open.values()].filter(
      ({ seq, awaiting }) =>
        awaiting && awaiting.state === params.requestState && this.index.subject.get(seq) === subjectOf(message),
    );
    return waiting.find(({ token }) => token === asObject(params._meta).progressToken) ?? waiting[0];
  }

  /** The run that any other message is about: by its task, by the stream it came on, or as the latest one open. */
  private concerned(seq: number, entry: MessageEntry, { type, method, params }: Message): OpenRun | undefined {
    const taskId = params.taskId ?? asObject(asObject(params._meta)['io.modelcontextprotocol/related-task']).taskId;
    if (taskId !== undefined) return this.find(({ task }) => task?.id === taskId);
    if (entry.dir === 'out') return undefined;
    return this.carrierOf(seq) ?? (type === 'request' && method !== 'ping' ? this.find(() => true) : undefined);
  }

  /** The run on whose stream a message came. */
  private carrierOf(seq: number): OpenRun | undefined {
    const exchange = this.index.exchange.get(seq);
    return exchange === undefined ? undefined : this.runOf(this.index.rowOf(exchange));
  }

  private settle(seq: number, { seq: requestSeq, dir, request, status, reply }: Settlement): void {
    const run = this.runOf(requestSeq);
    if (!run || dir === 'in') return;
    const result = reply?.result ?? {};
    if (status === 'input') {
      run.awaiting = { state: result.requestState };
    } else if (status === 'task') {
      run.task = taskStateOf(taskIdOf(result) as string, asObject(result.task ?? result));
    } else if (status === 'ok' && run.task && request.method !== 'tasks/result') {
      if (request.method === 'tasks/get') run.task = taskStateOf(run.task.id, result);
      const final = finalStatusOfTask(result);
      if (final) this.finish(run, seq, final);
    } else {
      this.finish(run, seq, status);
    }
  }

  private finish(run: OpenRun | undefined, outcome: number, status: Status): void {
    if (!run) return;
    this.open.delete(run.seq);
    this.outcome.set(run.seq, outcome);
    this.status.set(run.seq, status);
  }

  private runOf(seq: number): OpenRun | undefined {
    return this.open.get(this.index.run.get(seq) ?? -1);
  }

  private find(matches: (run: OpenRun) => boolean): OpenRun | undefined {
    let latest: OpenRun | undefined;
    for (const run of this.open.values()) if (matches(run)) latest = run;
    return latest;
  }
}

function taskStateOf(id: string, task: JsonObject): TaskState {
  return { id, status: asString(task.status), message: asString(task.statusMessage) };
}

/** A task of the extension carries its own result or error. One of 2025-11-25 ends with `tasks/result` instead. */
export function finalStatusOfTask(task: JsonObject): Status | undefined {
  if (task.status === 'cancelled') return 'cancelled';
  if (task.resultType === undefined) return undefined;
  if (task.status === 'failed') return 'protocol-error';
  return task.status === 'completed' ? statusOfReply({ result: asObject(task.result), error: undefined }) : undefined;
}
