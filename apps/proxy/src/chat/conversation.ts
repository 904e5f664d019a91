import type { ChatState, TurnSettings } from '@mcp-inspector/api';
import {
  DEFAULT_MAX_STEPS,
  type Decision,
  type ModelClient,
  readArguments,
  type ToolUse,
  Transcript,
  Turn,
  writeStep,
} from '@mcp-inspector/chat';
import type { Call } from '@mcp-inspector/log';
import { UsageError } from '@mcp-inspector/target';
import type { Live } from '../session/live.ts';
import type { Session } from '../session/session.ts';

/** A session's chat: the turn under way, held here so that a reload loses nothing of it. */
export class Conversation {
  readonly alwaysAllowed = new Set<string>();
  private readonly transcript: Transcript;
  private running: { stop: AbortController; over: Promise<unknown> } | undefined;
  private awaiting: { use: ToolUse; ticket: number; resolve(decision: Decision): void } | undefined;
  /** The text that has come in reply to the request at the entry `after`. */
  private streamed = { after: 0, text: '' };
  private lastTicket = Date.now();

  constructor(private readonly session: Session) {
    this.transcript = new Transcript(session.log);
    session.onClose(() => this.stop());
  }

  state(limit: number): ChatState {
    const { steps } = this.transcript;
    const earlier = Math.max(0, steps.length - limit);
    return {
      steps: steps.slice(earlier),
      earlier,
      isRunning: this.running !== undefined,
      streamed: this.streamed.after === steps.at(-1)?.seq ? this.streamed.text : '',
      awaiting: this.awaiting && { ...this.awaiting.use, ticket: this.awaiting.ticket },
      alwaysAllowed: [...this.alwaysAllowed],
    };
  }

  async send(
    live: Live,
    model: ModelClient,
    { system, withheldTools }: TurnSettings,
    message: { text: string; attachments: Call[] } | undefined,
  ): Promise<void> {
    if (this.running) throw new UsageError('The model is still answering. Wait for it, or press Stop.');
    if (!message && this.transcript.steps.at(-1)?.step !== 'failure')
      throw new UsageError('There is nothing to try again.');
    const [stop, withheld] = [new AbortController(), new Set(withheldTools)];
    const turn = new Turn(live.connection, this.transcript, {
      model,
      system,
      offers: (tool) => !withheld.has(tool),
      maxSteps: DEFAULT_MAX_STEPS,
      decide: (use) => this.askUser(use),
      onText: (piece) => this.stream(piece),
      signal: stop.signal,
    });
    // The tools are listed as part of starting.
    const said = live.connection.whenReady().then(() => message && turn.say(message.text, message.attachments));
    // The caller learns why a message was not taken, and the log has any later failure.
    const over = Promise.allSettled([said.then(() => turn.answer())]).then(() => {
      this.running = undefined;
      this.session.changed();
    });
    this.running = { stop, over };
    await said;
  }

  decide(ticket: number, decision: Decision, always: boolean): void {
    if (this.awaiting?.ticket !== ticket) throw new UsageError('This call no longer waits for you.');
    const edited = decision.approved && decision.arguments !== undefined && readArguments(decision.arguments);
    if (typeof edited === 'string') throw new UsageError(edited);
    if (always && decision.approved) this.alwaysAllowed.add(this.awaiting.use.name);
    this.awaiting.resolve(decision);
  }

  async stop(): Promise<void> {
    this.running?.stop.abort();
    this.awaiting?.resolve({ approved: false });
    await this.running?.over;
  }

  async reset(): Promise<void> {
    await this.stop();
    writeStep(this.session.log, 'reset', 'A new conversation begins', {});
  }

  private stream(piece: string): void {
    const after = this.transcript.steps.at(-1)?.seq ?? 0;
    this.streamed = { after, text: after === this.streamed.after ? this.streamed.text + piece : piece };
    this.session.changed();
  }

  private async askUser(use: ToolUse): Promise<Decision> {
    if (this.alwaysAllowed.has(use.name)) return { approved: true };
    const ticket = ++this.lastTicket;
    const decision = await new Promise<Decision>((resolve) => {
      this.awaiting = { use, ticket, resolve };
      this.session.changed();
    });
    this.awaiting = undefined;
    this.session.preferences.setDraft(`approval ${ticket}`, undefined);
    return decision;
  }
}
