import type { Connection } from '@mcp-inspector/connection';
import type { RawJson } from '@mcp-inspector/json';
import { type Call, isVisibleTo, type Log, type ModelStep } from '@mcp-inspector/log';
import { UsageError } from '@mcp-inspector/target';
import { messagesFrom } from './attachments.ts';
import { readArguments, text } from './content.ts';
import { type Message, type Tool, type ToolUse, toolOf, toolUsesOf } from './model.ts';
import type { ModelClient } from './model-client.ts';
import { ModelFailure } from './providers/failure.ts';
import type { Steps, TimedReply } from './steps.ts';
import type { Transcript } from './transcript.ts';

export const DEFAULT_MAX_STEPS = 20;

/** `arguments` replace the model's, and must be a JSON object. */
export type Decision = { approved: true; arguments?: string } | { approved: false };

export interface TurnOptions {
  model: ModelClient;
  system: string;
  offers(tool: string): boolean;
  /** The most requests to the model in one turn. */
  maxSteps: number;
  /** Once the signal aborts, it must soon resolve. */
  decide(use: ToolUse): Promise<Decision>;
  onText(piece: string): void;
  signal: AbortSignal;
}

export function writeStep<Step extends ModelStep>(log: Log, step: Step, summary: string, value: Steps[Step]): void {
  const dir = step === 'failure' ? 'in' : 'out';
  // Once cut, a key would not be recognised.
  const gist = log.keyMask.scrub(summary).slice(0, 200);
  log.append({ kind: 'model', step, dir, summary: gist, text: JSON.stringify(value) });
}

/** The loop that a host runs for one question. All that it does is in the log, and the next turn starts from there. */
export class Turn {
  private readonly log: Log;
  private partial = '';

  constructor(
    private readonly connection: Connection,
    private readonly transcript: Transcript,
    private readonly options: TurnOptions,
  ) {
    this.log = connection.log;
  }

  /** Adds the user's message. If an attachment can't be had, it throws and adds nothing. */
  async say(typed: string, attachments: readonly Call[]): Promise<void> {
    const messages: Message[] = [];
    for (const call of attachments) messages.push(...(await messagesFrom(this.connection, call, this.options.signal)));
    if (typed.trim()) messages.push({ role: 'user', content: [text(typed)] });
    if (messages.at(-1)?.role !== 'user')
      throw new UsageError('Write a message: a model answers only what ends with the words of the user.');
    const sources = attachments.map(({ subject }) => subject);
    writeStep(this.log, 'message', typed || sources.join(', '), { messages, sources, typed });
  }

  /** Goes on until the model answers. A `ModelFailure` is in the log by the time it is thrown. */
  async answer(): Promise<TimedReply> {
    const { maxSteps, signal } = this.options;
    try {
      for (let step = 0; step < maxSteps; step++) {
        signal.throwIfAborted();
        const tools = this.offeredTools();
        const reply = await this.askModel(tools);
        const uses = toolUsesOf(reply.content);
        if (uses.length === 0) return reply;
        for (const use of uses) await this.serve(use, tools);
      }
      throw new ModelFailure('other', `The model still asks for tools after the limit of ${maxSteps} steps.`);
    } catch (error) {
      const message = signal.aborted ? 'Stopped by the user.' : (error as Error).message;
      writeStep(this.log, 'failure', message, { message, partial: this.partial, stopped: signal.aborted || undefined });
      throw error;
    }
  }

  /** Of two with one name, the first counts, as it does for a call. */
  private offeredTools(): Tool[] {
    const tools = new Map<string, Tool>();
    for (const entry of this.log.listed('tools')) {
      const name = entry.string('name');
      if (name !== undefined && !tools.has(name) && isVisibleTo('model', entry) && this.options.offers(name))
        tools.set(name, toolOf(entry));
    }
    return [...tools.values()];
  }

  private async askModel(tools: Tool[]): Promise<TimedReply> {
    const { model, signal, onText } = this.options;
    const system = [this.options.system.trim(), this.log.identity?.instructions].filter(Boolean).join('\n\n');
    const gather = (piece: string): void => {
      this.partial += piece;
      onText(piece);
    };
    const reply = await model.ask(
      { system, messages: this.transcript.messages, tools },
      { signal, onText: gather },
      'chat',
    );
    this.partial = '';
    return reply;
  }

  /** Every tool use gets its result, or the conversation could not go on. */
  private async serve(use: ToolUse, tools: Tool[]): Promise<void> {
    const { id, name } = use;
    const { decide, signal } = this.options;
    const refuse = (why: string): void => writeStep(this.log, 'refusal', `${name}: ${why}`, { id, name, text: why });
    const written = readArguments(use.arguments);
    if (!tools.some((tool) => tool.name === name)) return refuse('No tool of this name was offered.');
    if (typeof written === 'string') return refuse(written);
    const decision = signal.aborted ? undefined : await decide({ ...use, arguments: written.text });
    if (!decision || signal.aborted) return refuse('The user stopped before this call ran.');
    if (!decision.approved) return refuse('The user denied this call.');

    const sent = decision.arguments === undefined ? written : (readArguments(decision.arguments) as RawJson);
    const edited = sent.text === written.text ? undefined : sent.text;
    let wasSent = false;
    const onStart = (run: number): void => {
      wasSent = true;
      writeStep(this.log, 'call', name, { id, run, edited });
    };
    try {
      await this.connection.run({ method: 'tools/call', params: { name, arguments: sent }, signal, onStart });
      if (!wasSent) refuse('The server ended before this call was sent.');
    } catch (error) {
      refuse((error as Error).message);
    }
  }
}
