import type { ModelStep } from '@mcp-inspector/log';
import type { Message, ModelReply } from './model.ts';

export * from './model.ts';

export interface TimedReply extends ModelReply {
  durationMs: number;
}

/** What the text of each `model` entry holds. A request's is the body that the provider got. */
export interface Steps extends Record<ModelStep, unknown> {
  /** What the user says. A server's prompt may bring turns of both roles. */
  message: {
    messages: Message[];
    /** What was attached. */
    sources: string[];
    typed: string;
  };
  reply: TimedReply;
  /** `partial` is the text that had come. It is not sent again. */
  failure: { message: string; partial: string; stopped?: true };
  /** The user approved a tool use, and the run at the entry `run` began. */
  call: { id: string; run: number; edited?: string };
  /** A tool use that was not run, with what the model is told of that. */
  refusal: { id: string; name: string; text: string };
  reset: Record<string, never>;
}
