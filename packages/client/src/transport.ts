import type { Cause, EndEntry, Headers } from '@mcp-inspector/log';
import type { TransportName } from '@mcp-inspector/target';

export interface Outgoing {
  text: string;
  /** For transports that have headers. */
  headers: Headers;
  probe?: true;
  template?: string;
  app?: number;
  /** Set for a request. */
  reply?: {
    isAwaited(): boolean;
    /** Aborts when the client stops waiting. */
    abandoned: AbortSignal;
    /** Whether a broken stream may be taken up again, as the revisions of 2025 allow. */
    resumable: boolean;
  };
}

export interface CloseOptions extends Pick<EndEntry, 'error' | 'probe'> {
  /** Someone is waiting for the next start, so a process gets less time to end by itself. */
  hurry?: boolean;
}

/** Carries text to a server. All that it sends and all that comes back, it writes to the log, where the client reads it. */
export interface Transport {
  readonly name: TransportName;
  /** Rejects with a `Failure` if the text was refused, or its reply can no longer come. */
  send(outgoing: Outgoing): Promise<void>;
  /** Opens the standing stream for what the server sends unasked, where that is a separate thing. Once is enough. */
  listen?(headers: Headers): Promise<void>;
  /** What else is open, for the message of a timeout. */
  readonly openStream?: string;
  /** Resolves once the log has its `end` entry, and nothing is left running. */
  close(options?: CloseOptions): Promise<void>;
}

/** Something went wrong on the way to the server. */
export class Failure extends Error implements Cause {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function causeOf(error: unknown): Cause {
  const { code, message, errors } = error as { code?: unknown; message: string; errors?: Error[] };
  // A name with several addresses fails as one error that has no message of its own.
  return {
    code: typeof code === 'string' ? code : 'ERROR',
    message: message || (errors?.[0]?.message ?? String(code)),
  };
}
