import { type Log, type ModelEntry, type ModelStep, whyNoReply } from '@mcp-inspector/log';
import { fromToolResult, text } from './content.ts';
import type { Block, Message, ToolResult } from './model.ts';
import type { Steps } from './steps.ts';

export interface StepRef {
  seq: number;
  step: ModelStep;
  summary: string;
}

/** A call is sent a second time if the server turned it down unread. */
const isRepeated = (earlier: Block, [later]: readonly Block[]): boolean =>
  earlier.type === 'tool_result' && later?.type === 'tool_result' && earlier.id === later.id;

/** The conversation that a log holds, since its last reset. It reads a recording as it does a live log. */
export class Transcript {
  private refs: StepRef[] = [];
  private scanned = 0;
  private readonly history: Message[] = [];
  private digested = 0;

  constructor(private readonly log: Log) {}

  get steps(): readonly StepRef[] {
    for (const { log } = this; this.scanned < log.length; this.scanned++) {
      if (log.index.kind.get(this.scanned) !== 'model') continue;
      const { step, summary } = log.read(this.scanned).entry as ModelEntry;
      if (step === 'reset') [this.refs, this.history.length, this.digested] = [[], 0, 0];
      else if (step !== 'sampling' && step !== 'sampled') this.refs.push({ seq: this.scanned, step, summary });
    }
    return this.refs;
  }

  /** What the model is sent next. Read it only while none of the conversation's calls is running. */
  get messages(): Message[] {
    for (const ref of this.steps.slice(this.digested)) {
      for (const { role, content } of this.messagesOf(ref)) {
        const last = this.history.at(-1);
        // The results of parallel calls belong in one message.
        if (last?.role === role)
          last.content = [...last.content.filter((each) => !isRepeated(each, content)), ...content];
        else if (content.length > 0) this.history.push({ role, content: [...content] });
      }
    }
    this.digested = this.refs.length;
    return this.history;
  }

  private messagesOf({ seq, step }: StepRef): Message[] {
    const read = <Step extends ModelStep>(_: Step): Steps[Step] =>
      JSON.parse((this.log.read(seq).entry as ModelEntry).text);
    if (step === 'message') return read(step).messages;
    if (step === 'reply') return [{ role: 'assistant', content: read(step).content }];
    if (step === 'call') return [{ role: 'user', content: [this.resultOf(read(step))] }];
    if (step !== 'refusal') return [];
    const { id, text: why } = read(step);
    return [{ role: 'user', content: [{ type: 'tool_result', id, content: [text(why)], isError: true }] }];
  }

  private resultOf({ id, run, edited }: Steps['call']): ToolResult {
    const { log } = this;
    const { status, outcome = run } = log.runs.get(run) ?? {};
    const { result, error } = log.outcomeAt(outcome);
    const hasResult = result && (status === 'ok' || status === 'tool-error');
    const content = hasResult
      ? fromToolResult(result)
      : [text(error ? `MCP error ${error.text}` : this.causeAt(outcome))];
    const note = edited === undefined ? [] : [text(`The user changed the arguments to ${edited}`)];
    return { type: 'tool_result', id, content: [...note, ...content], isError: status !== 'ok' };
  }

  private causeAt(outcome: number): string {
    return whyNoReply(this.log.read(outcome).entry) ?? 'The call was cancelled.';
  }
}
