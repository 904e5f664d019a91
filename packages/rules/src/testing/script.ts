import { FORMAT, FORMAT_VERSION, type Headers, Log, type LogHeader, META, type NewEntry } from '@mcp-inspector/log';
import { FileStore } from '@mcp-inspector/log/file';
import { isModern, type Target, type TransportName } from '@mcp-inspector/target';
import { Checker } from '../checker.ts';
import type { CheckOptions } from '../session.ts';

type Fields = Record<string, unknown>;

interface Setup extends CheckOptions {
  revision?: string;
  transport?: TransportName;
  url?: string;
  source?: LogHeader['source'];
  origin?: LogHeader['origin'];
  capabilities?: Fields;
  clientCapabilities?: Fields;
  /** Over the handshake's result. */
  handshake?: Fields;
}

interface Http {
  method?: string;
  sent?: Headers;
  body?: Fields;
  status: number;
  headers?: Headers;
  reply?: Fields;
}

/** A rule's table. A valid case has no finding of that rule; an invalid one has one whose line holds the given text. */
export interface Cases {
  valid: Record<string, Script>;
  invalid: [finds: string, script: Script][];
}

const CAPABILITIES = { tools: { listChanged: true }, resources: {}, prompts: {}, logging: {} };
const CACHE_HINTS = { ttlMs: 0, cacheScope: 'private' };

/** Writes a log of a well-behaved conversation, into which a test puts its fault. */
export class Script {
  readonly log: Log;
  lastId = 0;
  private readonly revision: string;
  private readonly target: Target;
  private exchanges = 0;

  constructor(private readonly setup: Setup) {
    const {
      revision = '2025-11-25',
      transport = 'stdio',
      url = 'http://localhost:8000/mcp',
      source = 'inspector',
    } = setup;
    this.revision = revision;
    this.target = transport === 'stdio' ? { type: 'command', command: 'server', args: [] } : { type: 'url', url };
    this.log = new Log(
      { format: FORMAT, version: FORMAT_VERSION, source, created: '', target: this.target, origin: setup.origin },
      FileStore.create(),
    );
    this.start();
  }

  /** A start and its handshake. */
  start(): this {
    const { transport = 'stdio', capabilities = CAPABILITIES, clientCapabilities = {}, handshake } = this.setup;
    const info = { name: 'notes', version: '1.0.0' };
    this.add({ kind: 'start', transport, target: this.target });
    if (isModern(this.revision))
      return this.ask('server/discover', {}, { supportedVersions: [this.revision], capabilities, ...handshake });
    const common = { protocolVersion: this.revision };
    this.ask(
      'initialize',
      { ...common, capabilities: clientCapabilities, clientInfo: info },
      { ...common, capabilities, serverInfo: info, ...handshake },
    );
    return this.client({ method: 'notifications/initialized' });
  }

  add(entry: NewEntry): this {
    this.log.append(entry);
    return this;
  }

  /** A message, or any text as it is. */
  server(message: Fields | string, exchange?: number): this {
    return this.add({ kind: 'message', dir: 'in', text: textOf(message), exchange });
  }

  client(message: Fields | string, exchange?: number): this {
    return this.add({ kind: 'message', dir: 'out', text: textOf(message), exchange });
  }

  notify(method: string, params?: Fields): this {
    return this.server({ method: `notifications/${method}`, params });
  }

  request(method: string, params: Fields = {}): this {
    return this.client(this.requestOf(method, params));
  }

  /** Answers the latest request with these fields beside its id. */
  reply(fields: Fields): this {
    return this.server({ id: this.lastId, ...fields });
  }

  ask(method: string, params: Fields, result: Fields): this {
    return this.request(method, params).reply({
      result: { ...(isModern(this.revision) && { resultType: 'complete', ...CACHE_HINTS }), ...result },
    });
  }

  refuse(method: string, code: number): this {
    return this.request(method).reply({ error: { code, message: 'No' } });
  }

  tools(...tools: unknown[]): this {
    return this.ask('tools/list', {}, { tools });
  }

  /** Lists one sound tool, `add`, with these fields over its own. */
  tool(fields: Fields = {}): this {
    return this.tools(tool(fields));
  }

  /** Lists a tool whose one argument, `a`, has this schema. */
  argument(a: unknown, root: Fields = {}): this {
    return this.tool({ inputSchema: { type: 'object', properties: { a }, ...root } });
  }

  call(result: Fields = {}, args: Fields = {}): this {
    return this.ask(
      'tools/call',
      { name: 'add', arguments: args },
      { content: [{ type: 'text', text: '3' }], ...result },
    );
  }

  http({ method = 'POST', sent = {}, body, status, headers = {}, reply }: Http): this {
    const exchange = ++this.exchanges;
    const url = this.target.type === 'url' ? this.target.url : '';
    this.add({ kind: 'http-request', exchange, purpose: 'mcp', method, url, headers: sent });
    if (body)
      this.client(
        String(body.method).startsWith('notifications/') ? body : this.requestOf(String(body.method), {}),
        exchange,
      );
    this.add({ kind: 'http-response', exchange, status, headers });
    return reply ? this.server({ id: this.lastId, ...reply }, exchange) : this;
  }

  check(): Checker {
    const checker = new Checker(this.log, this.setup);
    checker.catchUp();
    return checker;
  }

  private requestOf(method: string, params: Fields): Fields {
    const meta = {
      [META.protocolVersion]: this.revision,
      [META.clientCapabilities]: this.setup.clientCapabilities ?? {},
    };
    return {
      id: ++this.lastId,
      method,
      params: isModern(this.revision) ? { ...params, _meta: { ...meta, ...(params._meta as Fields) } } : params,
    };
  }
}

const textOf = (message: Fields | string): string =>
  typeof message === 'string' ? message : JSON.stringify({ jsonrpc: '2.0', ...message });

export const tool = (fields: Fields = {}): Fields => ({
  name: 'add',
  description: 'Adds.',
  inputSchema: { type: 'object' },
  ...fields,
});
export const legacy = (setup: Setup = {}): Script => new Script(setup);
export const modern = (setup: Setup = {}): Script => new Script({ revision: '2026-07-28', ...setup });
export const overHttp = (setup: Setup = {}): Script => new Script({ transport: 'http', ...setup });
