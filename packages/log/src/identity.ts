import { asArray, asObject, asString, type JsonObject } from '@mcp-inspector/json';
import type { MessageRef } from './frame.ts';
import type { Settlement } from './pairing.ts';

export const META = {
  protocolVersion: 'io.modelcontextprotocol/protocolVersion',
  clientInfo: 'io.modelcontextprotocol/clientInfo',
  clientCapabilities: 'io.modelcontextprotocol/clientCapabilities',
  serverInfo: 'io.modelcontextprotocol/serverInfo',
  logLevel: 'io.modelcontextprotocol/logLevel',
} as const;

/** What the two sides said of themselves in `initialize` or `server/discover`. */
export interface Identity {
  /** The reply that holds all of it. */
  reply: MessageRef;
  revision: string | undefined;
  serverInfo: JsonObject;
  capabilities: JsonObject;
  instructions: string | undefined;
  clientInfo: JsonObject;
  clientCapabilities: JsonObject;
}

export function identityFrom(seq: number, { request, reply }: Settlement): Identity | undefined {
  if (!reply || reply.error) return undefined;
  const { params } = request;
  const { result } = reply;
  const common = {
    reply: { seq, id: reply.id },
    capabilities: asObject(result.capabilities),
    instructions: asString(result.instructions),
  };
  if (request.method === 'initialize') {
    return {
      ...common,
      revision: asString(result.protocolVersion),
      serverInfo: asObject(result.serverInfo),
      clientInfo: asObject(params.clientInfo),
      clientCapabilities: asObject(params.capabilities),
    };
  }
  const meta = asObject(params._meta);
  const revision = asString(meta[META.protocolVersion]);
  if (request.method !== 'server/discover' || !asArray(result.supportedVersions).includes(revision ?? null))
    return undefined;
  return {
    ...common,
    revision,
    serverInfo: asObject(asObject(result._meta)[META.serverInfo] ?? result.serverInfo),
    clientInfo: asObject(meta[META.clientInfo]),
    clientCapabilities: asObject(meta[META.clientCapabilities]),
  };
}

export type ServerMention = Pick<Identity, 'revision' | 'serverInfo'>;

/** From 2026-07-28 a host may go straight to work. Then each request names the revision, and a result the server. */
export function mentionIn({ request, reply }: Settlement): ServerMention | undefined {
  if (!reply || !('resultType' in reply.result)) return undefined;
  const revision = asString(asObject(request.params._meta)[META.protocolVersion]);
  return revision ? { revision, serverInfo: asObject(asObject(reply.result._meta)[META.serverInfo]) } : undefined;
}
