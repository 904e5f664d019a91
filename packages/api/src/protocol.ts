/**
 * The page talks JSON-RPC to the proxy over one WebSocket. A command runs once. A query only reads, and can be watched:
 * the proxy then sends its value again whenever that changes. A result of bytes comes as a binary frame, which is the
 * request's id in four bytes and then the bytes.
 */
export interface Feature {
  queries: object;
  commands: object;
}

/** Declares a method's parameters and result. */
export type Method<Params, Result = void> = { params: Params; result: Result };

export const SOCKET_PATH = 'api/socket';
/** Answers 204 to a right token. A refused WebSocket tells a page nothing, so this is how it learns why. */
export const STATUS_PATH = 'api/status';
export const SUBPROTOCOL = 'mcp-inspector';
/** A browser can't set headers on a WebSocket, so the token travels as a second subprotocol, in base64url. */
export const TOKEN_PROTOCOL_PREFIX = 'token.';
export const BINARY_ID_BYTES = 4;

export interface WatchParams {
  key: number;
  query: string;
  params: object;
}

/** The params of the notification `changed`. */
export type Changes = ({ key: number } & ({ value: unknown } | { error: string }))[];

/** Nearly every method is about one session: a log, and the live connection behind it if there is one. */
export interface InSession {
  session: string;
}
