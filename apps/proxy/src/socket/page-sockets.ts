import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { SUBPROTOCOL } from '@mcp-inspector/api';
import { MAX_MESSAGE_BYTES } from '@mcp-inspector/log';
import { WebSocketServer } from 'ws';
import type { AllHandlers } from '../feature.ts';
import type { Workspace } from '../workspace.ts';
import { PageLink } from './page-link.ts';
import { throttled } from './throttle.ts';

export type Upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

/** Takes the WebSockets that the guard has let through, and keeps each page up to date with the workspace. */
export function acceptPages(workspace: Workspace, handlers: AllHandlers): Upgrade {
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    handleProtocols: () => SUBPROTOCOL,
  });
  const pages = new Set<PageLink>();
  workspace.onChange = throttled(() => {
    for (const page of pages) page.refresh();
  });
  return (request, socket, head) =>
    sockets.handleUpgrade(request, socket, head, (webSocket) => {
      const page = new PageLink(webSocket, handlers, workspace.changed);
      pages.add(page);
      webSocket.on('close', () => pages.delete(page));
    });
}
