import type { IncomingHttpHeaders } from 'node:http';
import type { Headers } from '@mcp-inspector/log';
import { MASK, maskTarget, maskUrl, maskValues, type UrlTarget } from '@mcp-inspector/target';
import type { TapLog } from '../tap-log.ts';

/** What the exchanges through one tap have in common: the log, its numbering, and the sessions that they belong to. */
export class Traffic {
  private exchanges = 0;
  private transport: 'http' | 'sse' | undefined;
  /** By `Mcp-Session-Id`, or by the URL that an `endpoint` event named. */
  private readonly sessions = new Map<string, number>();

  constructor(
    readonly target: UrlTarget,
    readonly log: TapLog,
  ) {}

  /** The first request shows the transport: only HTTP+SSE opens with a GET. */
  nextExchange(method: string | undefined, headers: IncomingHttpHeaders): number {
    const opensStream = method === 'GET' && headers.accept === 'text/event-stream' && !headers['mcp-session-id'];
    if (!this.transport) this.use(opensStream ? 'sse' : 'http');
    return ++this.exchanges;
  }

  use(transport: 'http' | 'sse'): void {
    if (transport === this.transport) return;
    this.transport = transport;
    this.log.emit({ kind: 'start', transport, target: maskTarget({ target: this.target }) });
  }

  knownSession(name: string): number | undefined {
    return this.sessions.get(name);
  }

  session(name: string): number {
    if (!this.sessions.has(name)) this.sessions.set(name, this.sessions.size + 1);
    return this.sessions.get(name) as number;
  }

  maskedUrl(url: string): string {
    return maskUrl(url, this.hide);
  }

  maskedHeaders(headers: IncomingHttpHeaders): Headers {
    const joined = Object.entries(headers).map(([name, value]) => [name, [value].flat().join(', ')]);
    return maskValues(Object.fromEntries(joined), [], this.hide);
  }

  end(): void {
    this.log.emit({ kind: 'end', by: 'client' });
    this.log.flush();
  }

  private readonly hide = (secret: string): string => {
    this.log.learn([secret]);
    return MASK;
  };
}
