import type { InApp, OpenedApp } from '@mcp-inspector/api';
import { AppBridge, buildAllowAttribute, type McpUiHostContext } from '@modelcontextprotocol/ext-apps/app-bridge';
import { forwardToServer } from './server-requests.ts';

/** The bridge for one app, with all that needs no user. */
export function createBridge(app: InApp, opened: OpenedApp, hostContext: McpUiHostContext): AppBridge {
  const { csp, permissions, hostVersion } = opened;
  const capabilities = {
    openLinks: {},
    serverTools: {},
    serverResources: {},
    logging: {},
    message: { text: {} },
    updateModelContext: { text: {}, structuredContent: {} },
    sandbox: { csp, permissions },
  };
  const bridge = new AppBridge(null, { name: 'mcp-inspector', version: hostVersion }, capabilities, { hostContext });
  forwardToServer(bridge, app);
  // There is no model to tell: it is in the log.
  bridge.onupdatemodelcontext = async () => ({});
  return bridge;
}

/** With no popups and no top navigation, an app can open a link only by asking. */
export function createFrame({ sandbox, permissions }: OpenedApp): HTMLIFrameElement {
  // Under the other name it is another site, so it gets a process of its own and can't freeze this page.
  const hostname = location.hostname === 'localhost' ? '127.0.0.1' : 'localhost';
  const frame = document.createElement('iframe');
  frame.title = 'App sandbox';
  frame.className = 'size-full';
  frame.sandbox.add('allow-scripts', 'allow-same-origin', 'allow-forms');
  frame.allow = buildAllowAttribute(permissions);
  frame.src = `http://${hostname}:${sandbox.port}${sandbox.path}`;
  return frame;
}
