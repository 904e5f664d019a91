import type { AppMethod, InApp } from '@mcp-inspector/api';
import type { AppBridge } from '@modelcontextprotocol/ext-apps/app-bridge';
import { ask } from '../proxy/link.ts';

/** Passes an app's calls and reads on to its server, and the server's results and errors back unchanged. */
export function forwardToServer(bridge: AppBridge, app: InApp): void {
  const forward =
    (method: AppMethod) =>
    async <Result>(params: object | undefined, { mcpReq }: { mcpReq: { signal: AbortSignal } }): Promise<Result> => {
      const ticket = String(Math.random());
      // The signal also aborts when the bridge closes. A call that is under way then runs to its end.
      mcpReq.signal.onabort = () => bridge.transport && ask('apps/cancel', { ...app, ticket }).catch(() => {});
      const { result, error } = JSON.parse(await ask('apps/request', { ...app, ticket, method, params }));
      if (error) throw Object.assign(new Error(error.message), { code: error.code, data: error.data });
      return result;
    };
  bridge.oncalltool = forward('tools/call');
  bridge.onreadresource = forward('resources/read');
  bridge.onlistresources = forward('resources/list');
  bridge.onlistresourcetemplates = forward('resources/templates/list');
}
