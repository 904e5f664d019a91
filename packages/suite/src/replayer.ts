import { type Answer, Failure, type Question, refusal, toRunRequest } from '@mcp-inspector/client';
import type { Connection } from '@mcp-inspector/connection';
import { describeEnd, type Log, scrubber } from '@mcp-inspector/log';
import { questionLabel, questionText, takeAnswer, toAnswer } from './answers.ts';
import { finalReply } from './capture.ts';
import type { SavedAnswer, SavedCall } from './suite.ts';
import type { Observation } from './verdict.ts';

interface Replay {
  saved: SavedCall;
  /** How many runs the log had before this one. */
  earlierRuns: number;
  unusedAnswers: SavedAnswer[];
  unanswered?: string;
}

/** Runs saved calls one at a time, and answers the server's questions with what was saved. */
export class Replayer {
  private current: Replay | undefined;
  private scrubbing = { secrets: '[]', scrub: scrubber([]) };

  constructor(
    private readonly connection: Connection,
    private readonly secrets: () => readonly string[],
  ) {}

  /** Give it each of the connection's questions. Undefined if the question belongs to another call than ours. */
  answer({ kind, params, seq }: Question): Answer | undefined {
    const { current } = this;
    const { index } = this.connection.log;
    const run = index.run.get(index.rowOf(seq));
    if (!current || (run !== undefined && run !== this.runOf(current))) return undefined;
    const label = questionLabel(questionText(params), this.scrub);
    const answer = takeAnswer(current.unusedAnswers, kind, label);
    if (answer) return toAnswer(answer);
    const asked = kind === 'sampling' ? "for a model's reply" : JSON.stringify(label ?? '');
    current.unanswered ??= `The server asked ${asked}, and the call has no answer for that. Add one to its "answers".`;
    return refusal(kind, 'cancel');
  }

  /** A server that is down is started, so one call's crash doesn't fail the next. */
  async run(saved: SavedCall, signal: AbortSignal): Promise<Observation> {
    const { log } = this.connection;
    const replay: Replay = { saved, earlierRuns: log.runs.all.length, unusedAnswers: [...saved.answers] };
    const { start } = log.life;
    this.current = replay;
    const cause = await this.send(saved, signal).finally(() => {
      this.current = undefined;
    });
    const { scrub } = this;
    const run = this.runOf(replay);
    const reply = run === undefined ? undefined : finalReply(log, run, scrub);
    const { durationMs = 0, status } = log.runs.get(run ?? -1) ?? {};
    // A refusal of ours cancels a run too, and so can a task on its own.
    const wasCancelled =
      signal.aborted || (status === 'cancelled' && (!this.connection.client || log.life.start !== start));
    return {
      run,
      durationMs,
      wasCancelled,
      given: saved.answers.filter((answer) => !replay.unusedAnswers.includes(answer)),
      outcome: replay.unanswered ?? reply ?? scrub(cause ?? 'The reply has neither a result nor an error.'),
      scrub,
    };
  }

  /** Resolves with why there is no reply, if there is none. */
  private async send({ call }: SavedCall, signal: AbortSignal): Promise<string | undefined> {
    const { connection } = this;
    const { log } = connection;
    const client = connection.client ?? (await connection.whenReady());
    if (!client) return `The server could not be started. ${causeOfEnd(log)}`;
    // A tool's entry says whether it runs as a task, and which of its arguments are headers too.
    const needsList = call.method === 'tools/call' && !log.catalog.current.tools && client.declares('tools');
    if (needsList) await client.list('tools', { signal });
    try {
      const { status, cause } = await connection.run({ ...toRunRequest(call), signal });
      if (status === 'crashed') return causeOfEnd(log);
      return cause?.message ?? (status === 'cancelled' ? 'The call was cancelled.' : undefined);
    } catch (error) {
      if (error instanceof Failure) return error.message;
      throw error;
    }
  }

  /** The latest, since a request that was turned down unread is sent again. */
  private runOf({ saved, earlierRuns }: Replay): number | undefined {
    const { runs, index } = this.connection.log;
    const { method, subject } = saved.call;
    return runs.all
      .slice(earlierRuns)
      .findLast((seq) => index.method.get(seq) === method && (index.subject.get(seq) ?? '') === subject);
  }

  /** A sign-in can add a secret at any time. */
  private get scrub(): Observation['scrub'] {
    const secrets = JSON.stringify(this.secrets());
    if (secrets !== this.scrubbing.secrets) this.scrubbing = { secrets, scrub: scrubber(this.secrets()) };
    return this.scrubbing.scrub;
  }
}

function causeOfEnd(log: Log): string {
  const entry = log.life.end === undefined ? undefined : log.read(log.life.end).entry;
  return entry?.kind === 'end' ? describeEnd(entry).replace(/\.?$/, '.') : '';
}
