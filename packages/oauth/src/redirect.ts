import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { OAuthSettings } from '@mcp-inspector/target';
import { Callbacks } from './callbacks.ts';
import type { Interaction } from './interaction.ts';

const TERMINAL_REDIRECT = 'http://127.0.0.1:6276/oauth/callback';
const LOOPBACK_ADDRESSES: Record<string, string> = { localhost: '127.0.0.1', '127.0.0.1': '127.0.0.1', '[::1]': '::1' };

export type Redirect = NonNullable<Interaction['route']>;

/** Where the browser comes back to. A listener that this starts ends with `over`. */
export async function openRedirect(
  { route }: Interaction,
  settings: OAuthSettings,
  over: AbortSignal,
): Promise<Redirect> {
  const wanted = settings.callbackUrl || route?.url || TERMINAL_REDIRECT;
  const url = new URL(wanted);
  const address = url.protocol === 'http:' ? LOOPBACK_ADDRESSES[url.hostname] : undefined;
  // Any other host can only be a forwarder to the page.
  if (route && (!address || (url.port === new URL(route.url).port && url.pathname === new URL(route.url).pathname)))
    return { ...route, url: wanted };
  if (!address) throw new Error('it is not an http URL on localhost, 127.0.0.1 or [::1]');

  const callbacks = new Callbacks();
  const server = createServer(callbacks.handle);
  over.addEventListener('abort', () => server.close());
  // A browser's spare connection must not keep a finished command alive.
  server.on('connection', (socket) => socket.unref());
  try {
    await once(server.listen(Number(url.port || 80), address), 'listening');
    return { url: wanted, callbacks };
  } catch (error) {
    // Only a client that is registered on the spot is free to choose its port.
    if (settings.callbackUrl || settings.clientId || settings.clientMetadataUrl) throw error;
    await once(server.listen(0, address), 'listening');
    url.port = String((server.address() as AddressInfo).port);
    return { url: url.href, callbacks };
  }
}
