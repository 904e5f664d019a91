import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

export interface Received {
  path: string;
  authorization?: string;
  body: string;
  /** The query of a GET, or the form of a POST. */
  parameters: URLSearchParams;
}

type Route = (request: Received) => Reply;

export const RESOURCE_METADATA = '/.well-known/oauth-protected-resource/mcp';
export const ISSUER_METADATA = '/.well-known/oauth-authorization-server';

/** An MCP server that is its own strict authorization server. A test breaks it by changing its routes or documents. */
export async function startProtectedServer() {
  const server = createServer(async (request, response) => {
    const { status = 200, headers, body = '' } = await answer(request);
    response.writeHead(status, { 'Content-Type': 'application/json', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const issued: string[] = [];
  const secret = (): string => issued[issued.push(randomUUID()) - 1] as string;
  const codes = new Map<string | null, URLSearchParams>();
  const refreshTokens = new Map<string | null, string>();
  const accessTokens = new Map<string | undefined, string>();

  function tokens(scope: string): Reply {
    const [access_token, refresh_token] = [secret(), secret()];
    accessTokens.set(`Bearer ${access_token}`, scope);
    refreshTokens.set(refresh_token, scope);
    return { body: { access_token, refresh_token, token_type: 'Bearer', expires_in: 3600 } };
  }

  const refusal = (status: number, challenge: string): Reply => ({
    status,
    headers: {
      'WWW-Authenticate': `Bearer ${challenge}${mock.namedMetadata ? `, resource_metadata="${origin}${mock.namedMetadata}"` : ''}`,
    },
  });

  const routes: Record<string, Route> = {
    [RESOURCE_METADATA]: () => ({ body: mock.resource }),
    [ISSUER_METADATA]: () => ({ body: mock.issuer }),
    '/register': ({ body }) => ({
      status: 201,
      body: { ...JSON.parse(body), client_id: 'registered', client_secret: secret() },
    }),
    '/authorize': ({ parameters }) => {
      const code = secret();
      codes.set(code, parameters);
      const query = new URLSearchParams({ code, state: parameters.get('state') ?? '', ...mock.callback });
      return { status: 302, headers: { Location: `${parameters.get('redirect_uri')}?${query}` } };
    },
    '/token': ({ parameters }) => {
      if (parameters.get('grant_type') === 'client_credentials') return tokens(parameters.get('scope') ?? '');
      const asked = codes.get(parameters.get('code'));
      const challenge = createHash('sha256')
        .update(parameters.get('code_verifier') ?? '')
        .digest('base64url');
      if (asked?.get('code_challenge') === challenge) return tokens(asked.get('scope') ?? '');
      const scope = refreshTokens.get(parameters.get('refresh_token'));
      if (!refreshTokens.delete(parameters.get('refresh_token')))
        return { status: 400, body: { error: 'invalid_grant' } };
      return tokens(scope as string);
    },
    '/mcp': ({ authorization, body }) => {
      const scope = accessTokens.get(authorization);
      if (scope === undefined) return refusal(401, 'error="invalid_token"');
      const { id, params } = JSON.parse(body);
      if (params.name === 'write' && !scope.includes('write'))
        return refusal(403, 'error="insufficient_scope", scope="write"');
      const result = {
        resultType: 'complete',
        supportedVersions: ['2026-07-28'],
        capabilities: { tools: {} },
        tools: [],
        content: [],
      };
      return { body: { jsonrpc: '2.0', id, result } };
    },
  };

  async function answer(request: IncomingMessage): Promise<Reply> {
    const { pathname: path, search } = new URL(request.url as string, origin);
    const body = await text(request);
    const received = {
      path,
      body,
      authorization: request.headers.authorization,
      parameters: new URLSearchParams(body || search),
    };
    mock.received.push(received);
    return routes[path]?.(received) ?? { status: 404 };
  }

  const mock = {
    origin,
    url: `${origin}/mcp`,
    routes,
    /** Every code, token and secret that it gave out. */
    issued,
    accessTokens,
    refreshTokens,
    received: [] as Received[],
    to: (path: string): Received[] => mock.received.filter((request) => request.path === path),
    namedMetadata: RESOURCE_METADATA,
    callback: {} as Record<string, string>,
    resource: { resource: `${origin}/mcp`, authorization_servers: [origin], scopes_supported: ['read'] } as Record<
      string,
      unknown
    >,
    issuer: {
      issuer: origin,
      authorization_endpoint: `${origin}/authorize`,
      token_endpoint: `${origin}/token`,
      registration_endpoint: `${origin}/register`,
      response_types_supported: ['code'],
      code_challenge_methods_supported: ['S256'],
    } as Record<string, unknown>,
  };
  return mock;
}

export type ProtectedServer = Awaited<ReturnType<typeof startProtectedServer>>;
