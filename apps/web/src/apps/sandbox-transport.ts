import type { SandboxReport } from '@mcp-inspector/api';
import { asObject, asString } from '@mcp-inspector/json';
import type { AppEntry, Direction } from '@mcp-inspector/log';
import type { AppBridge } from '@modelcontextprotocol/ext-apps/app-bridge';

type Transport = Parameters<AppBridge['connect']>[0];
type Message = Parameters<Transport['send']>[0];

const SANDBOX_METHOD = 'ui/notifications/sandbox-';

export interface Observer {
  /** Each message to or from the app, valid or not. The sandbox's own are left out. */
  message(entry: Omit<AppEntry, 't' | 'app'>): void;
  report(report: SandboxReport): void;
  /** The host answered a request of the app's with an error. */
  refusal(method: string, message: string): void;
}

/** Unlike the SDK's transport, it speaks to the sandbox's origin alone, and shows all that passes to an observer. */
export class SandboxTransport implements Transport {
  onmessage: Transport['onmessage'];
  onclose: Transport['onclose'];
  private readonly listening = new AbortController();
  /** The method of each request that awaits its reply, by the reply's direction and id. */
  private readonly awaited = new Map<string, string>();

  constructor(
    private readonly frame: HTMLIFrameElement,
    private readonly origin: string,
    private readonly observer: Observer,
  ) {}

  async start(): Promise<void> {
    addEventListener('message', (event) => this.receive(event), { signal: this.listening.signal });
  }

  async send(message: Message): Promise<void> {
    this.observe('out', message);
    this.frame.contentWindow?.postMessage(message, this.origin);
  }

  async close(): Promise<void> {
    this.listening.abort();
    this.onclose?.();
  }

  private receive({ source, origin, data }: MessageEvent): void {
    if (source !== this.frame.contentWindow || origin !== this.origin) return;
    if (data?.method === `${SANDBOX_METHOD}report`) return this.observer.report(data.params);
    if (this.observe('in', data)) this.onmessage?.(data);
  }

  /** Gives false for what `postMessage` can carry and JSON can't, such as a cycle. */
  private observe(dir: Direction, message: unknown): boolean {
    const { id, method, error } = asObject(message);
    if (asString(method)?.startsWith(SANDBOX_METHOD)) return true;
    let text: string;
    try {
      text = JSON.stringify(message ?? null);
    } catch (reason) {
      this.observer.report({ type: 'error', message: `It posted a message that is not JSON. ${reason}` });
      return false;
    }
    const key = (replyDir: Direction): string => `${replyDir} ${id}`;
    const replyTo = method === undefined ? this.awaited.get(key(dir)) : undefined;
    if (replyTo) this.awaited.delete(key(dir));
    else if (typeof method === 'string' && id !== undefined) this.awaited.set(key(dir === 'in' ? 'out' : 'in'), method);
    this.observer.message({ kind: 'app', dir, replyTo, text });
    if (replyTo && error && dir === 'out') this.observer.refusal(replyTo, String(asObject(error).message));
    return true;
  }
}
