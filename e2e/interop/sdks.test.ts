import { beforeAll, describe } from 'vitest';
import { test } from '../support/node-test.ts';
import { PATIENT, pageApi } from '../support/page-api.ts';
import { MCP_1, MCP_2, pythonWith } from './python.ts';
import { buildGoServer, SDK_SERVERS } from './sdk-servers.ts';

beforeAll(() => {
  buildGoServer();
  for (const version of [MCP_1, MCP_2]) pythonWith(version);
});

describe.concurrent.for(SDK_SERVERS)('%s', ([title, revision, start]) => {
  test('is found by itself, and serves a tool, a template and a prompt', async ({ sandbox, expect }) => {
    const api = await pageApi((await sandbox.inspector(await start(sandbox))).url);
    await expect.poll(api.state, { timeout: 60_000 }).toMatchObject({
      phase: 'ready',
      revision,
      lists: { resources: { count: 0 }, templates: { count: 1 }, prompts: { count: 1 } },
    });
    expect(await api.call('double', { number: 21 })).toMatch(/"structuredContent":\{"\w+":42\}/);
    expect(await api.call('note://7', {}, { method: 'resources/read' })).toContain('"note 7"');
    expect(await api.call('greet', { name: 'Ada' }, { method: 'prompts/get' })).toContain('"Hello Ada"');
    if (!title.startsWith('Python')) return;
    await api.call('count');
    await expect.poll(() => api.rows('method:notifications/progress'), PATIENT).toMatchObject({ matched: 2 });
  });

  test('gets no error from check', async ({ sandbox, expect }) => {
    const { code, stdout } = await sandbox.run(['check', ...(await start(sandbox))]);
    expect(code, stdout).toBe(0);
  });
});
