import type { AppMethod, OpenedApp } from '@mcp-inspector/api';
import type { Client, Outcome } from '@mcp-inspector/client';
import { asObject, type JsonObject, stringify } from '@mcp-inspector/json';
import { appUriOf, isVisibleTo, type Reply } from '@mcp-inspector/log';
import { UsageError } from '@mcp-inspector/target';
import type { Live } from '../session/live.ts';
import { policyOf } from './policy.ts';
import { readAppResource } from './resource.ts';
import { Sandbox } from './sandbox.ts';

/** The proxy's half of hosting one server's apps: their sandbox, and all that they ask of the server. */
export class AppHost {
  private sandbox: Sandbox | undefined;
  private readonly requests = new Map<string, AbortController>();

  constructor(private readonly live: Live) {}

  async open(app: number): Promise<Omit<OpenedApp, 'hostVersion'>> {
    const client = await this.client();
    const { log } = client;
    const tool = client.tool(log.runs.get(app)?.subject ?? '');
    const uri = appUriOf(tool);
    if (!uri?.startsWith('ui://'))
      throw new UsageError("The tool's _meta.ui.resourceUri must name a resource that starts with ui://.");
    const { result, error } = this.replyTo(
      await this.live.connection.run({ method: 'resources/read', params: { uri }, app }),
    );
    if (error) throw new UsageError(`The server would not give ${uri}: ${error.string('message') ?? error.text}`);
    const listed = log.listed('resources').find((entry) => entry.string('uri') === uri);
    const resource = readAppResource({ uri, result, listed, tool });
    const policy = policyOf(resource.csp);
    log.append({ kind: 'note', level: 'info', code: 'app-policy', app, text: `The app's policy: ${policy}` });
    this.sandbox ??= new Sandbox();
    return { ...resource, sandbox: await this.sandbox.admit(policy) };
  }

  async request(app: number, ticket: string, method: AppMethod, params: JsonObject): Promise<string> {
    const stop = new AbortController();
    this.requests.set(ticket, stop);
    try {
      const { result, error } = this.replyTo(await this.send(method, params, { app, signal: stop.signal }));
      return stringify({ result: result?.raw(), error: error?.raw() });
    } finally {
      this.requests.delete(ticket);
    }
  }

  cancel(ticket: string): void {
    this.requests.get(ticket)?.abort({ code: 'CANCELLED', message: 'Cancelled by the app.' });
  }

  close(): void {
    this.sandbox?.close();
  }

  private async send(
    method: AppMethod,
    { name, arguments: args, uri, cursor, _meta }: JsonObject,
    marks: { app: number; signal: AbortSignal },
  ): Promise<Outcome> {
    const client = await this.client();
    // The app's progress token could be one of ours, and the protocol's own keys describe our connection.
    const passed = Object.entries(asObject(_meta)).filter(
      ([key]) => key !== 'progressToken' && !key.startsWith('io.modelcontextprotocol/'),
    );
    const options = { ...marks, meta: Object.fromEntries(passed) };
    if (method === 'resources/read') return this.live.connection.run({ method, params: { uri }, ...options });
    if (method !== 'tools/call') return client.request(method, { cursor }, options);
    if (!isVisibleTo('app', client.tool(String(name))))
      throw new UsageError(`An app may not call ${name}: the tool's _meta.ui.visibility does not include "app".`);
    return this.live.connection.run({ method, params: { name, arguments: args }, ...options });
  }

  /** Looking at a result, or an app that polls, must not start a server that has stopped. */
  private client(): Promise<Client> {
    const { client, isStarting } = this.live.connection;
    if (!client && !isStarting) throw new UsageError('The server is not running. Restart it, then reload the app.');
    return this.live.client();
  }

  private replyTo({ reply, seq, status, cause }: Outcome): Reply {
    if (!reply) throw new UsageError(cause?.message ?? `The server sent no reply (${status}).`);
    return this.live.connection.log.outcomeAt(seq);
  }
}
