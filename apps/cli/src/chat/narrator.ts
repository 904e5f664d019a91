import {
  isCutShort,
  readArguments,
  type Steps,
  type TimedReply,
  type ToolUse,
  textOf,
  toolUsesOf,
} from '@mcp-inspector/chat';
import { JsonNode, stringify } from '@mcp-inspector/json';
import type { Log, ModelEntry, Reply } from '@mcp-inspector/log';
import { formatResult, prettyJson } from '../terminal/result.ts';
import { harmless, indent, oneLine, paint, print, printError, warn } from '../terminal/style.ts';

const LONGEST_RESULT_SHOWN = 2000;

interface Told {
  use: ToolUse;
  edited?: string;
  run?: number;
  refusal?: string;
}

/** Tells a conversation as it goes: the model's words on stdout, and each step on stderr. */
export class Narrator {
  private readonly calls: Told[] = [];
  private readonly usage = { input: 0, output: 0 };
  private running: number | undefined;
  private isMidLine = false;

  constructor(
    private readonly log: Log,
    private readonly options: { json?: boolean; quiet?: boolean },
  ) {
    log.subscribe(({ entry }) => {
      if (entry.kind === 'model') this.tell(entry);
      if (this.running !== undefined && log.runs.get(this.running)?.outcome !== undefined)
        this.tellResult(this.running);
    });
  }

  stream(piece: string): void {
    if (this.options.json) return;
    process.stdout.write(harmless(piece));
    this.isMidLine = !piece.endsWith('\n');
  }

  finish(reply: TimedReply): void {
    if (isCutShort(reply)) warn('The reply was cut off at the limit of tokens.');
    if (!this.options.json) return;
    const calls = this.calls.map(({ use, edited, run, refusal }) => {
      const given = readArguments(edited ?? use.arguments);
      const { result, error } = this.replyTo(run);
      const status = run === undefined ? 'not-run' : this.log.runs.get(run)?.status;
      const args = typeof given === 'string' ? use.arguments : given;
      return { tool: use.name, arguments: args, status, reason: refusal, result: result?.raw(), error: error?.raw() };
    });
    print(prettyJson(JsonNode.parse(stringify({ answer: textOf(reply.content), calls, usage: this.usage }))));
  }

  private tell({ step, summary, text }: ModelEntry): void {
    if (this.isMidLine) print('');
    this.isMidLine = false;
    if (step === 'request' || step === 'sampling') this.note(`→ ${oneLine(summary)}`);
    if (step === 'reply' || step === 'sampled') this.tellReply(JSON.parse(text), step === 'reply');
    if (step !== 'call' && step !== 'refusal') return;
    const { id, run, edited, text: refusal }: Steps['call'] & Steps['refusal'] = JSON.parse(text);
    Object.assign(this.calls.findLast(({ use }) => use.id === id) ?? {}, { run, edited, refusal });
    this.running = run;
    if (step === 'refusal') this.note(`  not run: ${oneLine(summary)}`);
  }

  private tellReply({ usage: { input, output }, durationMs, content }: TimedReply, isChat: boolean): void {
    this.usage.input += input ?? 0;
    this.usage.output += output ?? 0;
    this.note(`← ${input === undefined ? '' : `${input} tokens in, ${output ?? '?'} out · `}${durationMs} ms`);
    for (const use of isChat ? toolUsesOf(content) : []) {
      this.calls.push({ use });
      // What the model asks to run is shown, however quiet the rest is.
      printError(`${paint(process.stderr).cyan(oneLine(use.name))} ${oneLine(use.arguments)}`);
    }
  }

  private tellResult(run: number): void {
    this.running = undefined;
    const { subject, status, durationMs = 0 } = this.log.runs.get(run) ?? {};
    const { result, error } = this.replyTo(run);
    const shown = result ? formatResult(result) : harmless(error?.text ?? '');
    const cut = shown.length > LONGEST_RESULT_SHOWN ? `${shown.slice(0, LONGEST_RESULT_SHOWN)}…` : shown;
    this.note(`  ${oneLine(subject ?? '')}: ${status}, ${Math.round(durationMs)} ms\n${indent(cut, 4)}`.trimEnd());
  }

  private replyTo(run: number | undefined): Reply {
    const outcome = this.log.runs.get(run ?? -1)?.outcome;
    return outcome === undefined ? {} : this.log.outcomeAt(outcome);
  }

  private note(text: string): void {
    if (!this.options.quiet) printError(paint(process.stderr).dim(text));
  }
}
