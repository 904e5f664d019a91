import { createHash } from 'node:crypto';
import { unwatchFile, watchFile } from 'node:fs';
import type { SuiteState, TestDetail, TestRow } from '@mcp-inspector/api';
import { scrubber } from '@mcp-inspector/log';
import {
  acceptChanges,
  addCalls,
  capture,
  isAcceptable,
  judge,
  type Observation,
  Replayer,
  readSuite,
  type SavedCall,
  stillApplies,
  type Verdict,
} from '@mcp-inspector/suite';
import { UsageError } from '@mcp-inspector/target';
import type { Live } from './live.ts';
import type { Session } from './session.ts';

/** Polling also sees a file that is not there yet, and one that an editor replaces. */
const POLL_MS = 500;

const idOf = ({ key }: SavedCall): string => createHash('sha256').update(key).digest('hex').slice(0, 12);

/** A suite as the page has it. It follows its file, and judges each call's last run by what the file expects now. */
export class OpenSuite {
  private calls = new Map<string, SavedCall>();
  private ids: string[] = [];
  private problem: string | undefined;
  private edition = 0;
  private readonly observations = new Map<string, Observation>();
  private readonly verdicts = new Map<string, Verdict>();
  private readonly failures = new Set<string>();
  private readonly savedRuns = new Map<number, string | undefined>();
  private running: { stop: AbortController; id?: string } | undefined;

  constructor(
    private readonly session: Session,
    private readonly file: string,
  ) {
    this.read();
    // No file has such a name, and reading has said so.
    if (file.includes('\0')) return;
    watchFile(file, { interval: POLL_MS, persistent: false }, this.read);
    session.onClose(() => unwatchFile(file, this.read));
  }

  state(wanted: string | undefined): SuiteState {
    const { file, problem, edition, ids, verdicts, failures } = this;
    const firstFailed = failures.size > 0 ? (id: string) => failures.has(id) : () => true;
    const position = wanted !== undefined && this.calls.has(wanted) ? ids.indexOf(wanted) : ids.findIndex(firstFailed);
    return {
      file,
      problem,
      edition,
      count: ids.length,
      passed: verdicts.size - failures.size,
      failed: failures.size,
      selected: this.rows(position, 1)[0],
      isRunning: this.running !== undefined,
    };
  }

  rows(from: number, limit: number): TestRow[] {
    return this.ids.slice(from, from + limit).map((id, offset) => {
      const [{ name, call }, verdict] = [this.call(id), this.verdicts.get(id)];
      const status = this.running?.id === id ? 'running' : verdict && (verdict.passed ? 'passed' : 'failed');
      const durationMs = verdict && this.observations.get(id)?.durationMs;
      return { id, position: from + offset, name, method: call.method, status, durationMs };
    });
  }

  detail(id: string): TestDetail {
    const verdict = this.verdicts.get(id);
    return {
      saved: this.call(id).node.raw().text,
      run: verdict && this.observations.get(id)?.run,
      problems: verdict?.problems ?? [],
      change: verdict?.change && { expected: verdict.change.expected?.text, seen: verdict.change.seen.value.text },
      isAcceptable: verdict !== undefined && isAcceptable(verdict),
    };
  }

  has(run: number): boolean {
    return this.calls.has(this.savedRuns.get(run) ?? '');
  }

  async save(run: number): Promise<void> {
    if (this.has(run)) return;
    const captured = capture(this.session.log, run, scrubber(this.session.secrets()));
    if (!captured) throw new UsageError('This call has no reply, so there is nothing to expect of it.');
    await addCalls(this.file, [captured]);
    this.read();
    this.savedRuns.set(run, this.ids.at(-1));
    this.session.changed();
  }

  async accept(id: string): Promise<void> {
    const observation = this.observations.get(id);
    const accepted = observation && (await acceptChanges(this.file, new Map([[this.call(id).key, observation]])));
    this.read();
    if (!accepted?.length) throw new UsageError('There is no change to accept. Run the call again.');
  }

  async run({ connection, questions }: Live, only: string | undefined): Promise<void> {
    if (questions.standIn) throw new UsageError('Tests are running already. Wait for them, or cancel them.');
    this.read();
    const ids = only === undefined ? this.ids : [only];
    const calls = ids.map((id) => [id, this.call(id)] as const);
    const replayer = new Replayer(connection, () => this.session.secrets());
    const stop = new AbortController();
    questions.standIn = (question) => replayer.answer(question);
    for (const id of ids) this.note(id, undefined);
    try {
      for (const [id, saved] of calls) {
        this.running = { stop, id };
        this.session.changed();
        const observation = await replayer.run(saved, stop.signal);
        // Stop, Restart and closing the session end a call too, and the next one must not start the server again.
        if (stop.signal.aborted || observation.wasCancelled) break;
        this.note(id, observation);
      }
    } finally {
      questions.standIn = undefined;
      this.running = undefined;
      this.session.changed();
    }
  }

  cancel(): void {
    this.running?.stop.abort();
  }

  private call(id: string): SavedCall {
    const saved = this.calls.get(id);
    if (!saved) throw new UsageError(this.problem ?? `${this.file} no longer has this call.`);
    return saved;
  }

  private note(id: string, observation: Observation | undefined): void {
    const saved = this.calls.get(id);
    if (observation) this.observations.set(id, observation);
    else this.observations.delete(id);
    if (saved && observation && stillApplies(saved, observation)) this.verdicts.set(id, judge(saved, observation));
    else this.verdicts.delete(id);
    if (this.verdicts.get(id)?.passed === false) this.failures.add(id);
    else this.failures.delete(id);
  }

  private readonly read = (): void => {
    try {
      this.calls = new Map(readSuite(this.file)?.calls.map((saved) => [idOf(saved), saved]));
      this.problem = undefined;
    } catch (error) {
      this.calls = new Map();
      this.problem = (error as Error).message;
    }
    this.ids = [...this.calls.keys()];
    for (const [id, observation] of this.observations) this.note(id, observation);
    this.edition++;
    this.session.changed();
  };
}
