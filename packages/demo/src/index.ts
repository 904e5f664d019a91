import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { registerApp } from './app.ts';
import { registerResourcesAndPrompts } from './resources.ts';
import { newShelf } from './shelf.ts';
import { registerTools } from './tools.ts';

/** A small greenhouse, served on stdio in both eras. */
export function serveDemo(version: string): void {
  const shelf = newShelf();
  serveStdio(() => {
    const server = new McpServer(
      { name: 'greenhouse', version },
      {
        capabilities: { logging: {}, resources: { subscribe: true } },
        instructions: 'Looks after a shelf of house plants. Call list_plants first, to learn their ids.',
      },
    );
    registerTools(server, shelf);
    registerResourcesAndPrompts(server, shelf);
    registerApp(server, shelf);
    return server;
  });
}
