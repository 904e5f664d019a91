import type { Headers } from '@mcp-inspector/log';

/** Supplies the credentials for one MCP endpoint. */
export interface Authorizer {
  /** The `Authorization` header for the next request, if there is a login. It is asked before every request. */
  header(): Promise<string | undefined>;
  /**
   * A request was refused with 401 or 403. Resolves to true, perhaps after a long wait for the user, when sending it
   * again may succeed. A rejection fails the request with its message.
   */
  recover(refusal: Refusal): Promise<boolean>;
}

export interface Refusal {
  status: number;
  headers: Headers;
  body: string;
  /** The `Authorization` header that was refused. */
  sent: string | undefined;
  /** Counts this request's refusals from 1. */
  attempt: number;
  signal: AbortSignal;
}
