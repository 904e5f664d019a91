import { readFileSync } from 'node:fs';
import type { Agent } from 'node:http';
import { Failure } from '@mcp-inspector/client';
import { maskUrl } from '@mcp-inspector/target';
import { getProxyForUrl } from 'proxy-from-env';

export interface Route {
  agent?: Agent;
  ca?: string[];
  /** The proxy on the way, with its password masked. */
  proxy?: string;
}

/** How to reach a URL, by `HTTP_PROXY`, `HTTPS_PROXY`, `NO_PROXY` and the server's own CA file. */
export async function routeTo(url: URL, caFile: string | undefined): Promise<Route> {
  const secure = url.protocol === 'https:' || url.protocol === 'wss:';
  const ca = secure && caFile ? await trustedAuthorities(caFile) : undefined;
  const proxy = getProxyForUrl(url.href.replace(/^ws/, 'http'));
  if (!proxy) return { ca };
  const ProxyAgent =
    url.protocol === 'http:'
      ? (await import('http-proxy-agent')).HttpProxyAgent
      : (await import('https-proxy-agent')).HttpsProxyAgent;
  return { ca, agent: new ProxyAgent(proxy), proxy: maskUrl(proxy) };
}

/** Naming a CA replaces Node's own list, which the authorization server may still need. */
async function trustedAuthorities(caFile: string): Promise<string[]> {
  const { rootCertificates } = await import('node:tls');
  const files = [caFile, process.env.NODE_EXTRA_CA_CERTS].filter((file) => file !== undefined && file !== '');
  try {
    return [...rootCertificates, ...files.map((file) => readFileSync(file as string, 'utf8'))];
  } catch (error) {
    throw new Failure('BAD_CA_FILE', `The CA file can't be read: ${(error as Error).message}`);
  }
}
