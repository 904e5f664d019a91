import { setTimeout as sleep } from 'node:timers/promises';
import { acceptedContent, type CallToolResult, inputRequired, type McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { careSheet, isThirsty, type Plant } from './shelf.ts';

const WATERING_MS = 600;

const light = z.enum(['shade', 'bright', 'sun']);
const plantId = z.string().describe('A plant\'s id, such as "fern"');
const say = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] });

export function registerTools(server: McpServer, shelf: Map<string, Plant>): void {
  const noSuchPlant = (id: string): CallToolResult => ({
    ...say(`No plant has the id "${id}". The shelf has ${[...shelf.keys()].join(', ')}.`),
    isError: true,
  });

  server.registerTool(
    'list_plants',
    {
      description: 'List the plants on the shelf, and say which need water.',
      inputSchema: z.object({
        light: light.optional().describe('Only plants that like this much light'),
        thirsty_only: z.boolean().default(false).describe('Only plants that are due for water'),
      }),
      outputSchema: z.object({
        plants: z.array(z.object({ id: z.string(), name: z.string(), light, thirsty: z.boolean() })),
      }),
      annotations: { readOnlyHint: true },
    },
    (wanted) => {
      const all = [...shelf.values()].map((plant) => ({
        id: plant.id,
        name: plant.name,
        light: plant.light,
        thirsty: isThirsty(plant),
      }));
      const plants = all.filter(
        (plant) => (wanted.light ?? plant.light) === plant.light && (plant.thirsty || !wanted.thirsty_only),
      );
      console.error(`matched ${plants.length} of ${shelf.size} plants`);
      return { ...say(JSON.stringify({ plants })), structuredContent: { plants } };
    },
  );

  server.registerTool(
    'care_for',
    {
      description: "Get one plant's care sheet. An unknown id shows what a tool error looks like.",
      inputSchema: z.object({ id: plantId.default('fern') }),
      annotations: { readOnlyHint: true },
    },
    ({ id }) => {
      const plant = shelf.get(id);
      if (!plant) return noSuchPlant(id);
      return {
        content: [
          { type: 'text', text: careSheet(plant) },
          { type: 'resource_link', uri: `plant://${id}`, name: plant.name, mimeType: 'text/markdown' },
        ],
      };
    },
  );

  server.registerTool(
    'add_plant',
    {
      description: 'Put a new plant on the shelf.',
      inputSchema: z.object({
        name: z.string().min(1).max(40).describe('Its common name'),
        light: light.default('bright'),
        watering: z
          .discriminatedUnion('kind', [
            z.object({ kind: z.literal('interval'), days: z.int().min(1).max(60).default(7) }),
            z.object({
              kind: z.literal('weekdays'),
              on: z.array(z.enum(['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'])).min(1),
            }),
          ])
          .describe('When it needs water'),
        tips: z.array(z.string()).optional().describe('Notes for its care sheet'),
      }),
    },
    ({ name, light, watering, tips = [] }) => {
      const id = name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
      const waterEveryDays = watering.kind === 'interval' ? watering.days : Math.ceil(7 / watering.on.length);
      shelf.set(id, { id, name, light, waterEveryDays, daysSinceWatered: 0, care: tips.join(' ') });
      server.sendResourceListChanged();
      return say(`Added ${name} as plant://${id}`);
    },
  );

  server.registerTool(
    'water_all',
    {
      description: 'Water every plant in turn, reporting progress. It can be cancelled.',
      annotations: { idempotentHint: true },
    },
    async ({ mcpReq }) => {
      const progressToken = mcpReq._meta?.progressToken;
      for (const [done, plant] of [...shelf.values()].entries()) {
        const params = { progress: done, total: shelf.size, message: `Watering ${plant.name}` };
        if (progressToken !== undefined)
          await mcpReq.notify({ method: 'notifications/progress', params: { progressToken, ...params } });
        await sleep(WATERING_MS, undefined, { signal: mcpReq.signal });
        await mcpReq.log('info', `${plant.id} was on day ${plant.daysSinceWatered} without water`);
        plant.daysSinceWatered = 0;
      }
      return say(`Watered ${shelf.size} plants.`);
    },
  );

  server.registerTool(
    'give_away',
    {
      description: 'Take a plant off the shelf, after asking you who gets it.',
      inputSchema: z.object({ id: plantId.default('aloe') }),
      annotations: { destructiveHint: true },
    },
    ({ id }, { mcpReq }) => {
      const plant = shelf.get(id);
      if (!plant) return noSuchPlant(id);
      const question = z.object({
        to: z.enum(['a neighbour', 'the office', 'the school']).describe('Who gets it'),
        with_pot: z.boolean().default(true),
      });
      if (!mcpReq.inputResponses?.recipient) {
        return inputRequired({
          inputRequests: {
            recipient: inputRequired.elicit({
              message: `Who should get the ${plant.name}?`,
              requestedSchema: question,
            }),
          },
        });
      }
      const answer = acceptedContent(mcpReq.inputResponses, 'recipient', question);
      if (!answer) return say(`The ${plant.name} stays.`);
      shelf.delete(id);
      server.sendResourceListChanged();
      return say(`The ${plant.name} went to ${answer.to}${answer.with_pot ? ', pot and all' : ''}.`);
    },
  );
}
