import { asObject, type Json, type JsonNode, type JsonObject, stringify } from '@mcp-inspector/json';
import { LISTS, type Listing, type ListKind, type Log, META, Pager, type RequestId } from '@mcp-inspector/log';
import { type ClientSettings, DEFAULT_TIMEOUT_MS, isModern } from '@mcp-inspector/target';
import { clientCapabilities } from './capabilities.ts';
import { type Answer, type Ask, answerRequest } from './questions.ts';
import { CANCELLED, type Outcome, Requests, type SendOptions } from './requests.ts';
import { Responder } from './responder.ts';
import type { Transport } from './transport.ts';

const MAX_OPEN_QUESTIONS = 20;
const TOO_MANY_QUESTIONS = {
  error: {
    code: -32603,
    message: `${MAX_OPEN_QUESTIONS} questions already wait for the user. Wait for their answers.`,
  },
};

export interface ClientOptions {
  /** Read at each use, so a change of roots, timeout or log level needs no restart. */
  settings(): ClientSettings;
  version: string;
  /** Extensions to advertise beside those that the settings choose. */
  extensions?: JsonObject;
  ask: Ask;
}

export type Params = Record<string, unknown>;

export interface RequestOptions extends Partial<SendOptions> {
  /** Added to `_meta`, over what the revision puts there. */
  meta?: JsonObject;
  /** The revision to claim, while none is agreed. */
  revision?: string;
}

/** An MCP client for one life of a connection. It writes through its transport and reads from the log. */
export class Client {
  readonly requests: Requests;
  /** What stops each run under way, by the id of its first request. */
  readonly runs = new Map<RequestId, AbortController>();
  private lastId = 0;
  private tools:
    | { listing: Listing | undefined; seq: number | undefined; byName: Map<string | undefined, JsonNode> }
    | undefined;
  private openQuestions = 0;

  constructor(
    readonly transport: Transport,
    readonly log: Log,
    private readonly options: ClientOptions,
  ) {
    this.requests = new Requests(transport, log, (tool) => this.tool(tool)?.get('inputSchema')?.value());
    new Responder(this).listen();
  }

  get settings(): ClientSettings {
    return this.options.settings();
  }

  get isModern(): boolean {
    return isModern(this.requests.revision);
  }

  get clientInfo(): JsonObject {
    return { name: this.settings.clientName || 'mcp-inspector', version: this.options.version };
  }

  capabilitiesFor(revision: string): JsonObject {
    return clientCapabilities(this.settings, revision, this.options.extensions);
  }

  /** What the server declared at this path of its capabilities. */
  declares(...path: string[]): boolean {
    return Boolean(
      path.reduce<Json | undefined>((parent, key) => asObject(parent)[key], this.log.identity?.capabilities),
    );
  }

  /** A tool's entry in the latest list. */
  tool(name: string): JsonNode | undefined {
    const listing = this.log.catalog.current.tools;
    if (!this.tools || this.tools.listing !== listing || this.tools.seq !== listing?.seq) {
      const entries = this.log.listed('tools').map((node) => [node.string('name'), node] as const);
      this.tools = { listing, seq: listing?.seq, byName: new Map(entries.reverse()) };
    }
    return this.tools.byName.get(name);
  }

  /** Opens the GET stream of 2025, where that applies. Resolves once the server can send on it, or has declined to. */
  listen(): Promise<void> | undefined {
    if (this.isModern || this.settings.listen === false || this.requests.ended.aborted) return undefined;
    return this.transport.listen?.(this.requests.headersFor(undefined));
  }

  /** The id that the next request gets. */
  get nextId(): number {
    return this.lastId + 1;
  }

  request(method: string, params: Params = {}, options: RequestOptions = {}): Promise<Outcome> {
    const text = this.requestText(++this.lastId, method, params, options);
    return this.send(text, options) as Promise<Outcome>;
  }

  requestText(
    id: RequestId,
    method: string,
    params: Params,
    { meta, revision = this.requests.revision }: RequestOptions = {},
  ): string {
    const allMeta = { ...(isModern(revision) && this.requestMeta(revision as string)), ...meta };
    const allParams = Object.keys(allMeta).length > 0 ? { ...params, _meta: allMeta } : params;
    const hasParams = Object.values(allParams).some((value) => value !== undefined);
    return stringify({ jsonrpc: '2.0', id, method, params: hasParams ? allParams : undefined });
  }

  /** Sends any text as it is, valid or not. */
  send(text: string, options: Partial<SendOptions> = {}): Promise<Outcome | undefined> {
    return this.requests.send(text, {
      ...options,
      timeoutMs: options.timeoutMs ?? this.settings.timeoutMs ?? DEFAULT_TIMEOUT_MS,
    });
  }

  /** Cancels the run or the single request that began with this id. */
  cancel(id: RequestId): void {
    const run = this.runs.get(id);
    if (run) run.abort();
    else this.requests.abandon(id, 'cancelled', CANCELLED);
  }

  /** Reads every page of a list into the log's catalog. Resolves with the outcome of the last page. */
  async list(kind: ListKind, options?: RequestOptions): Promise<Outcome> {
    const { method, field } = LISTS[kind];
    const pager = new Pager();
    for (let cursor: string | undefined; ; ) {
      const outcome = await this.request(method, { cursor }, options);
      const result = outcome.reply?.result;
      cursor = result && Array.isArray(result[field]) ? pager.next(result) : undefined;
      if (cursor === undefined) return outcome;
    }
  }

  /** Answers what the server asks in the entry `seq`. No request times out while the user thinks. */
  answer(request: JsonNode, seq: number, signal: AbortSignal): Promise<Answer> {
    return answerRequest(request, this.settings, async (kind, params) => {
      if (this.openQuestions >= MAX_OPEN_QUESTIONS) return TOO_MANY_QUESTIONS;
      this.openQuestions++;
      try {
        return await this.requests.whileUserDecides(this.options.ask({ kind, params, seq, signal }));
      } finally {
        this.openQuestions--;
      }
    });
  }

  private requestMeta(revision: string): Params {
    const { logLevel = 'debug' } = this.settings;
    const wantsLogs = logLevel !== 'off' && this.requests.revision !== undefined && this.declares('logging');
    return {
      [META.protocolVersion]: revision,
      [META.clientInfo]: this.clientInfo,
      [META.clientCapabilities]: this.capabilitiesFor(revision),
      [META.logLevel]: wantsLogs ? logLevel : undefined,
    };
  }
}
