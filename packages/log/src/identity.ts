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
