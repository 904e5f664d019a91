import { completable, type McpServer, ResourceNotFoundError, ResourceTemplate } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { careSheet, type Plant } from './shelf.ts';

const CLIMATE_URI = 'greenhouse://climate';
const READING_MS = 2000;

export function registerResourcesAndPrompts(server: McpServer, shelf: Map<string, Plant>): void {
  const idsStartingWith = (typed: string): string[] => [...shelf.keys()].filter((id) => id.startsWith(typed));

  server.registerResource(
    'climate',
    CLIMATE_URI,
    { description: 'Simulated sensors. Subscribe to see them change.', mimeType: 'application/json' },
    () => {
      const drift = Math.sin(Date.now() / 20_000);
      const reading = {
        celsius: Number((21 + 2 * drift).toFixed(1)),
        humidityPercent: Math.round(55 - 8 * drift),
        at: new Date().toISOString(),
      };
      return { contents: [{ uri: CLIMATE_URI, mimeType: 'application/json', text: JSON.stringify(reading) }] };
    },
  );

  // From 2026-07-28 the SDK passes an update on only to those who listen for it. Before, that is the server's job.
  let wanted = true;
  server.server.oninitialized = () => {
    wanted = false;
  };
  for (const [method, subscribes] of [
    ['resources/subscribe', true],
    ['resources/unsubscribe', false],
  ] as const) {
    server.server.setRequestHandler(method, ({ params }) => {
      if (params.uri === CLIMATE_URI) wanted = subscribes;
      return {};
    });
  }
  setInterval(
    () => wanted && server.isConnected() && server.server.sendResourceUpdated({ uri: CLIMATE_URI }),
    READING_MS,
  ).unref();

  const list = (): { resources: { uri: string; name: string }[] } => ({
    resources: [...shelf.values()].map(({ id, name }) => ({ uri: `plant://${id}`, name })),
  });
  server.registerResource(
    'plant',
    new ResourceTemplate('plant://{id}', { list, complete: { id: idsStartingWith } }),
    { description: `A plant's care sheet, by an id such as "fern".`, mimeType: 'text/markdown' },
    (uri, { id }) => {
      const plant = shelf.get(decodeURIComponent(String(id)));
      if (!plant) throw new ResourceNotFoundError(uri.href);
      return { contents: [{ uri: uri.href, mimeType: 'text/markdown', text: careSheet(plant) }] };
    },
  );

  server.registerPrompt(
    'diagnose',
    {
      description: 'Ask a model what ails a plant.',
      argsSchema: z.object({
        id: completable(z.string().describe(`A plant's id, such as "fern"`), idsStartingWith),
        symptom: z.string().optional().describe('What you see, such as "yellow leaves"'),
      }),
    },
    ({ id, symptom = 'drooping leaves' }) => {
      const plant = shelf.get(id);
      const sheet = plant && {
        type: 'resource' as const,
        resource: { uri: `plant://${id}`, mimeType: 'text/markdown', text: careSheet(plant) },
      };
      const question = {
        type: 'text' as const,
        text: `My ${plant?.name ?? (id || 'plant')} has ${symptom}. What is the likely cause, and what should I do this week?`,
      };
      return { messages: [...(sheet ? [sheet] : []), question].map((content) => ({ role: 'user' as const, content })) };
    },
  );
}
