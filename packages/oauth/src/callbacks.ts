import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';

/** A browser allows this where the inspector's page opened the tab, and ignores it elsewhere. */
const CLOSE_TAB = 'window.close()';
const ANSWERED = `<h1>Back to the inspector</h1><p>It has the authorization server's answer. You can close this tab.</p><script>${CLOSE_TAB}</script>`;
const UNEXPECTED =
  '<h1>No sign-in is waiting for this</h1><p>Its <code>state</code> is missing, unknown or already used. Sign in again from the inspector. ' +
  'If that leads here too, the authorization server is not passing <code>state</code> back unchanged.</p>';

/** The sign-ins that wait for the browser to come back. Each `state` is accepted once. */
export class Callbacks {
  private readonly waiting = new Map<string, (parameters: URLSearchParams) => void>();

  /** Rejects with the signal's reason if that comes first. */
  expect(state: string, signal: AbortSignal): Promise<URLSearchParams> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      this.waiting.set(state, resolve);
      signal.addEventListener('abort', () => {
        this.waiting.delete(state);
        reject(signal.reason);
      });
    });
  }

  /** Answers the browser with a fixed page, which repeats nothing from the request. */
  readonly handle = (request: IncomingMessage, response: ServerResponse): void => {
    const parameters = new URLSearchParams(request.url?.replace(/^[^?]*/, ''));
    const state = parameters.get('state') ?? '';
    const resolve = this.waiting.get(state);
    this.waiting.delete(state);
    response.writeHead(resolve ? 200 : 400, {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(CLOSE_TAB).digest('base64')}'`,
      'Cache-Control': 'no-store',
      Connection: 'close',
    });
    response.end(
      '<!doctype html><html lang="en"><title>mcp-inspector</title><meta name="color-scheme" content="light dark">' +
        `<body style="font:15px/1.5 system-ui;max-width:34rem;margin:20vh auto">${resolve ? ANSWERED : UNEXPECTED}`,
    );
    resolve?.(parameters);
  };
}
