import { BINARY_ID_BYTES, type Changes, type WatchParams } from '@mcp-inspector/api';
import { METHOD_NOT_FOUND } from '@mcp-inspector/log';
import type { WebSocket } from 'ws';
import type { AllHandlers, Handler } from '../feature.ts';

/** A frozen tab is sent nothing more until it reads. It misses nothing, since it gets states and not events. */
const MAX_UNREAD_BYTES = 1 << 20;
const INTERNAL_ERROR = -32603;
const PARSE_ERROR = -32700;

interface Watch {
  read(): unknown;
  sent: string | undefined;
}

/** One open page: its commands, and the queries that it watches. */
export class PageLink {
  private readonly watches = new Map<number, Watch>();
  private behind = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly handlers: AllHandlers,
    private readonly afterCommand: () => void,
  ) {
    socket.on('message', (data) => void this.receive(String(data)));
    socket.on('error', () => socket.terminate());
  }

  /** Sends each watched query whose value is not what the page has. */
  refresh(keys: Iterable<number> = this.watches.keys()): void {
    if (this.socket.bufferedAmount > MAX_UNREAD_BYTES) {
      this.behind = true;
      return;
    }
    const changes = [...keys].flatMap((key) => {
      const watch = this.watches.get(key) as Watch;
      const change = describeChange(key, watch);
      if (change === watch.sent) return [];
      watch.sent = change;
      return [change];
    });
    if (changes.length > 0) this.send(`{"jsonrpc":"2.0","method":"changed","params":[${changes.join(',')}]}`);
  }

  private async receive(text: string): Promise<void> {
    let id: unknown = null;
    try {
      const { method, params, ...request } = JSON.parse(text);
      id = typeof request.id === 'number' ? request.id : null;
      if (method === 'watch') return this.watch(params);
      if (method === 'unwatch') return void this.watches.delete(params.key);
      const isCommand = this.handlers.commands.has(method);
      const result = await find(isCommand ? this.handlers.commands : this.handlers.queries, method)(params as never);
      // So the page knows the new state by the time it has the reply.
      if (isCommand && !(result instanceof Uint8Array)) this.refresh();
      if (result instanceof Uint8Array) this.sendBytes(Number(id), result);
      else this.send(JSON.stringify({ jsonrpc: '2.0', id, result: result ?? null }));
    } catch (error) {
      const code =
        error instanceof UnknownMethod
          ? METHOD_NOT_FOUND
          : id === null && error instanceof SyntaxError
            ? PARSE_ERROR
            : INTERNAL_ERROR;
      this.send(JSON.stringify({ jsonrpc: '2.0', id, error: { code, message: (error as Error).message } }));
    }
    this.afterCommand();
  }

  private watch({ key, query, params }: WatchParams): void {
    if (typeof key !== 'number') throw new TypeError('A watch needs a number as its key.');
    this.watches.set(key, { read: () => find(this.handlers.queries, query)(params as never), sent: undefined });
    this.refresh([key]);
  }

  /** In two fragments of one message, so that the bytes are not copied. */
  private sendBytes(id: number, bytes: Uint8Array): void {
    const head = Buffer.alloc(BINARY_ID_BYTES);
    head.writeUInt32BE(id >>> 0);
    this.socket.send(head, { fin: false });
    this.send(bytes);
  }

  private send(data: string | Uint8Array): void {
    this.socket.send(data, () => {
      if (!this.behind) return;
      this.behind = false;
      this.refresh();
    });
  }
}

class UnknownMethod extends Error {}

function find(handlers: Map<string, Handler>, name: string): Handler {
  const handler = handlers.get(name);
  if (!handler) throw new UnknownMethod(`The inspector has no method ${JSON.stringify(name)}. Reload the page.`);
  return handler;
}

function describeChange(key: number, watch: Watch): string {
  try {
    return JSON.stringify({ key, value: watch.read() } satisfies Changes[number]);
  } catch (error) {
    return JSON.stringify({ key, error: (error as Error).message } satisfies Changes[number]);
  }
}
