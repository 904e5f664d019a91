import type { Target } from '@mcp-inspector/target';
import type { InSession, Method } from './protocol.ts';

/** A log in the state folder. */
export interface LogSummary {
  /** Also the id of the session that shows it. */
  id: string;
  name: string;
  /** With its credentials masked. */
  target: Target;
  /** When it was last written, in milliseconds since 1970. */
  modified: number;
  bytes: number;
  /** A tap that is still running. */
  isLive: boolean;
}

/** Takes a recording as the body of a POST, with `?name=`, and answers with the id of the session that shows it. */
export const UPLOAD_PATH = 'api/recordings';

export interface RecordingsApi {
  queries: {
    /** The live ones, then the latest of the past. */
    'taps/list': Method<object, LogSummary[]>;
    /** The server that a log is of, as far as the log tells. Each secret is a mask. */
    'recordings/target': Method<InSession, Target>;
  };
  commands: {
    /** The latest logs of connections and dropped files, apart from those that are open. */
    'recordings/recent': Method<object, LogSummary[]>;
    /** Opens the session of a listed log. */
    'recordings/open': Method<{ id: string }>;
    /** Gives a path from which the recording can be downloaded once, since a link can't carry the token. */
    'recordings/save': Method<InSession, string>;
  };
}
