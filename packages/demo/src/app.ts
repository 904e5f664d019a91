import type { CallToolResult, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { SHELF_PAGE } from './app-page.ts';
import { isThirsty, type Plant } from './shelf.ts';

const APP_URI = 'ui://greenhouse/shelf';
const mimeType = 'text/html;profile=mcp-app';

/** An MCP App: a tool that names a page, the page as a resource, and a tool that only the page is meant to call. */
export function registerApp(server: McpServer, shelf: Map<string, Plant>): void {
  function shelfNow(): CallToolResult {
    const plants = [...shelf.values()].map(({ id, name, daysSinceWatered, waterEveryDays }) => ({
      id,
      name,
      daysSinceWatered,
      waterEveryDays,
    }));
    const text = `${[...shelf.values()].filter(isThirsty).length} of ${shelf.size} plants need water.`;
    return { content: [{ type: 'text', text }], structuredContent: { plants } };
  }

  server.registerTool(
    'show_shelf',
    {
      description: 'Show the shelf as an MCP App, in which you can water each plant.',
      annotations: { readOnlyHint: true },
      _meta: { ui: { resourceUri: APP_URI } },
    },
    shelfNow,
  );

  server.registerTool(
    'water_plant',
    {
      description: "Water one plant. It is for the shelf's app, so hosts hide it from the model.",
      inputSchema: z.object({ id: z.string().default('basil').describe("The plant's id") }),
      annotations: { idempotentHint: true },
      _meta: { ui: { visibility: ['app'] } },
    },
    ({ id }) => {
      const plant = shelf.get(id);
      if (!plant) return { content: [{ type: 'text', text: `No plant has the id "${id}".` }], isError: true };
      plant.daysSinceWatered = 0;
      return shelfNow();
    },
  );

  server.registerResource('shelf', APP_URI, { description: 'The page of show_shelf.', mimeType }, () => ({
    contents: [{ uri: APP_URI, mimeType, text: SHELF_PAGE }],
  }));
}
