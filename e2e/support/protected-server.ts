import { createPublicKey, generateKeyPairSync, verify } from 'node:crypto';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import Provider from 'oidc-provider';

const SCOPES = ['notes:read', 'notes:write'];

/**
 * An MCP server on the official SDK, behind a real authorization server that rotates its refresh tokens and revokes a
 * login whose refresh token is used twice. The tool `whoami` needs any token, and `write` the scope `notes:write`.
 */
export async function protectedServer(sandbox, { tokenSeconds = 3600, clients = [], audience = '' } = {}) {
  const [authHttp, mcpHttp] = [createServer(), createServer()];
  const [issuer, origin] = [await sandbox.serve(authHttp), await sandbox.serve(mcpHttp)];
  const url = `${origin}/mcp`;
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    clients,
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: ['only for tests'] },
    scopes: ['openid', 'offline_access', ...SCOPES],
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    rotateRefreshToken: true,
    ttl: {
      AccessToken: tokenSeconds,
      ClientCredentials: tokenSeconds,
      RefreshToken: 600,
      Grant: 600,
      Interaction: 600,
      Session: 600,
    },
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      clientCredentials: { enabled: true },
      resourceIndicators: {
        getResourceServerInfo: (_, resource) => ({
          scope: SCOPES.join(' '),
          audience: audience || resource,
          accessTokenFormat: 'jwt',
        }),
      },
    },
  });
  const grants = [];
  const secrets = [];
  provider.on('grant.success', ({ oidc, body }) => {
    grants.push(oidc.params.grant_type);
    secrets.push(...[oidc.params.code, body.access_token, body.refresh_token].filter(Boolean));
  });
  const serveProvider = provider.callback();
  authHttp.on('request', (request, response) =>
    request.url.startsWith('/interaction/') ? consent(provider, request, response) : serveProvider(request, response),
  );

  const serveMcp = toNodeHandler(createMcpHandler(notes));
  mcpHttp.on('request', async (request, response) => {
    if (request.url === '/metadata')
      return response.end(
        JSON.stringify({ resource: url, authorization_servers: [issuer], scopes_supported: ['notes:read'] }),
      );
    const refuse = (status, reason) =>
      response
        .writeHead(status, { 'WWW-Authenticate': `Bearer ${reason}, resource_metadata="${origin}/metadata"` })
        .end();
    const claims = verifiedClaims(request.headers.authorization, createPublicKey(privateKey));
    if (claims?.aud !== url || claims.exp * 1000 < Date.now()) return refuse(401, 'error="invalid_token"');
    const body = JSON.parse((await text(request)) || '{}');
    if (body.params?.name === 'write' && !claims.scope.includes('notes:write'))
      return refuse(403, 'error="insufficient_scope", scope="notes:write"');
    request.auth = { token: request.headers.authorization.slice('Bearer '.length), clientId: claims.sub, scopes: [] };
    serveMcp(request, response, body);
  });
  return { url, issuer, grants, secrets };
}

function notes() {
  const server = new McpServer({ name: 'notes', version: '1.0.0' });
  const say = (text) => ({ content: [{ type: 'text', text }] });
  server.registerTool('whoami', {}, ({ http }) => say(`You are ${http.authInfo.clientId}`));
  server.registerTool('write', {}, () => say('Written'));
  server.registerTool('echo_token', {}, ({ http }) => say(http.authInfo.token));
  return server;
}

function verifiedClaims(authorization, key) {
  const [, signed, claims, signature] = /^Bearer (.+\.(.+))\.(.+)$/.exec(authorization) ?? [];
  const isValid = signed && verify('sha256', Buffer.from(signed), key, Buffer.from(signature, 'base64url'));
  return isValid ? JSON.parse(Buffer.from(claims, 'base64url')) : undefined;
}

/** The provider's own pages load a font from the network. This one is both its login and its consent. */
async function consent(provider, request, response) {
  const { params } = await provider.interactionDetails(request, response);
  if (request.method === 'GET')
    return response.setHeader('Content-Type', 'text/html').end('<form method="post"><button>Allow</button></form>');
  const grant = new provider.Grant({ accountId: 'ada', clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  grant.addResourceScope(params.resource, params.scope);
  await provider.interactionFinished(request, response, {
    login: { accountId: 'ada' },
    consent: { grantId: await grant.save() },
  });
}
