import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { OpenedApp } from '@mcp-inspector/api';
import { Guard } from '../guard.ts';
import { SANDBOX_PAGE } from './sandbox-page.ts';

const LOOPBACK = '127.0.0.1';
/** An app could otherwise frame a refusal, and use it as a document of its own origin that has no policy. */
const REFUSAL_POLICY = "default-src 'none'; sandbox";

/** The origin that one server's apps run in. A port of its own keeps their storage from other servers' apps. */
export class Sandbox {
  private readonly guard = new Guard(LOOPBACK, []);
  /** The policy for each path that has yet to be loaded. */
  private readonly policies = new Map<string, string>();
  private readonly server = createServer((request, response) => this.serve(request, response));
  private readonly listening = once(this.server.listen(0, LOOPBACK), 'listening');

  /** Gives a place where the sandbox can be loaded once, under this Content-Security-Policy. */
  async admit(policy: string): Promise<OpenedApp['sandbox']> {
    await this.listening;
    const path = `/${randomUUID()}`;
    this.policies.set(path, policy);
    return { port: (this.server.address() as AddressInfo).port, path };
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  private serve({ headers, url = '' }: IncomingMessage, response: ServerResponse): void {
    const send = (status: number, type: string, policy: string, body: string): void =>
      void response
        .writeHead(status, {
          'Content-Type': `${type}; charset=utf-8`,
          'Content-Security-Policy': policy,
          'X-Content-Type-Options': 'nosniff',
          'Cache-Control': 'no-store',
        })
        .end(body);
    const policy = this.policies.get(url);
    if (this.guard.checkPlace(headers)) return send(403, 'text/plain', REFUSAL_POLICY, 'The sandbox is for loopback.');
    if (!policy) return send(404, 'text/plain', REFUSAL_POLICY, 'Only the sandbox is served here.');
    this.policies.delete(url);
    send(200, 'text/html', policy, SANDBOX_PAGE);
  }
}
