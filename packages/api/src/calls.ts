import type { Call, ListKind, Run, RunMethod } from '@mcp-inspector/log';
import type { InSession, Method } from './protocol.ts';

export interface RunState extends Run {
  /** The start of its arguments, or its URI. */
  preview: string;
  /** The bytes of its reply, if it has one. */
  size?: number;
  /** Why it has no reply. */
  cause?: string;
  /** The reply's message, if that is short. It spares the page a round trip. */
  reply?: string;
}

export type AnswerToQuestion = { action: 'accept'; result: string } | { action: 'decline' | 'cancel' };

/** All that a list's rows need. `length` is that of the entry's text. */
export type CatalogIndex = [length: number, key: string | null, name: string | null, description: string | null][];

export type CopyFormat = 'message' | 'curl' | 'command';

export interface CallsApi {
  queries: {
    /** The item's runs, newest first, up to `limit`. Only the newest has its `reply`. */
    'runs/list': Method<
      InSession & { method: RunMethod; item: string; limit: number },
      { runs: RunState[]; count: number }
    >;
    'runs/get': Method<InSession & { run: number }, RunState | undefined>;
  };
  commands: {
    /** A `CatalogIndex` on one line, and then the list's entries end to end, as the server sent them. */
    'catalog/read': Method<InSession & { kind: ListKind }, Uint8Array>;
    'catalog/refresh': Method<InSession>;
    /** Resolves when the run is over, with the entry that ended it. */
    'runs/start': Method<InSession & Call, { outcome: number }>;
    /** Also cancels any other request, by its entry. */
    'runs/cancel': Method<InSession & { run: number }>;
    /** The request of the run at this entry, as the form holds it. */
    'runs/request': Method<InSession & { run: number }, Call>;
    'runs/copy': Method<InSession & { run: number; as: CopyFormat }, string>;
    'questions/answer': Method<InSession & { question: number; answer: AnswerToQuestion }>;
    'resources/subscribe': Method<InSession & { uri: string; subscribed: boolean }>;
    'completion/complete': Method<
      InSession & {
        kind: 'prompts' | 'templates';
        item: string;
        name: string;
        value: string;
        others: Record<string, string>;
      },
      string[]
    >;
    /** A request as this connection would send it, for the composer to start from. With `like`, a copy of that entry. */
    'raw/draft': Method<InSession & ({ method: string } | { like: number }), string>;
    /** Sends any text. Gives the entry from which to look for it in the log. */
    'raw/send': Method<InSession & { text: string }, number>;
  };
}
