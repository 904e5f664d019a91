import { splitCommandLine } from '@mcp-inspector/target';
import * as v2 from '@modelcontextprotocol/client';
import { StdioClientTransport as Stdio2 } from '@modelcontextprotocol/client/stdio';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect } from 'vitest';
import { test } from '../support/node-test.ts';
import { freePort, server } from '../support/processes.ts';
import { expectWholeSession } from '../support/tapped-session.ts';
import { tapped, tapUrl } from '../support/taps.ts';

const SDKS = {
  '1.x': {
    Client,
    elicitation: ElicitRequestSchema,
    stdio: StdioClientTransport,
    http: StreamableHTTPClientTransport,
    sse: SSEClientTransport,
  },
  '2.x': {
    Client: v2.Client,
    elicitation: 'elicitation/create',
    stdio: Stdio2,
    http: v2.StreamableHTTPClientTransport,
    sse: v2.SSEClientTransport,
  },
};

/** All that a client of this SDK sees of a server. `to` is a command line or a URL. */
async function visit(sandbox, sdk, transport, to, env = sandbox.env()) {
  const options = { capabilities: { elicitation: { form: {} } }, versionNegotiation: { mode: 'auto' } };
  const client = new sdk.Client({ name: 'host', version: '1.0.0' }, options);
  client.setRequestHandler(sdk.elicitation, () => ({ action: 'accept', content: { name: 'Ada' } }));
  const [command, ...args] = to;
  await client.connect(new sdk[transport](transport === 'stdio' ? { command, args, env } : new URL(to)));
  const seen = [
    await client.listTools(),
    await client.callTool({ name: 'add', arguments: { a: 2, b: 3 } }),
    await client.callTool({ name: 'ask', arguments: {} }),
    await client.readResource({ uri: 'note://7' }),
    await client.getPrompt({ name: 'greet', arguments: { name: 'é😀' } }),
    await client.getPrompt({ name: 'missing' }).catch(({ code, message }) => ({ code, message })),
  ];
  await client.close();
  return seen;
}

test.for([
  ['1.x', 'stdio', 'sdk1', '2025-11-25'],
  ['1.x', 'http', 'sdk1', '2025-11-25'],
  ['1.x', 'sse', 'sdk1', '2025-11-25'],
  ['2.x', 'stdio', 'sdk2', '2026-07-28'],
  ['2.x', 'http', 'sdk2', '2026-07-28'],
  ['2.x', 'stdio', 'sdk1', '2025-11-25'],
  ['2.x', 'http', 'sdk1', '2025-11-25'],
  ['2.x', 'sse', 'sdk1', '2025-11-25'],
])(
  'a %s client on %s sees the same of %s through the tap as directly',
  async ([version, transport, name, revision], { sandbox }) => {
    const direct = transport === 'stdio' ? server(name) : (await sandbox.listening(server(name, transport))).url;
    const through = transport === 'stdio' ? tapped(direct) : (await tapUrl(sandbox, direct)).url;
    const seen = await visit(sandbox, SDKS[version], transport, through);
    expect(JSON.stringify(seen)).toMatch(/sum 5.*accept Ada.*note 7.*Hello é😀/);
    expect(seen).toEqual(await visit(sandbox, SDKS[version], transport, direct));
    await expectWholeSession(sandbox, { name, transport, revision }, ['add', 'ask']);
  },
);

test('hosts that share an HTTP tap, and use the same ids, are kept apart', async ({ sandbox }) => {
  const { url } = await tapUrl(sandbox, (await sandbox.listening(server('sdk1', 'http'))).url);
  await Promise.all([1, 2, 3].map(() => visit(sandbox, SDKS['1.x'], 'http', url)));
  await visit(sandbox, SDKS['1.x'], 'http', url);
  await expectWholeSession(sandbox, { name: 'sdk1' }, ['add', 'ask']);
});

test('the entry that export --tap gives for a command runs through the tap', async ({ sandbox }) => {
  const { stdout } = await sandbox.run(['export', '--to', 'cursor', '--name', 'it', '--tap', '--', ...server('sdk1')]);
  const { command, args, env } = JSON.parse(stdout).mcpServers.it;
  await visit(sandbox, SDKS['1.x'], 'stdio', [command, ...args], { ...env, HOME: sandbox.folder });
  await expectWholeSession(sandbox, { name: 'sdk1' }, ['add', 'ask']);
});

test('the entry and the step that export --tap gives for a URL run through the tap', async ({ sandbox }) => {
  const { url } = await sandbox.listening(server('sdk1', 'http'));
  const options = ['--to', 'cursor', '--name', 'it', '--tap', '--listen', String(await freePort()), '--json'];
  const { snippet, steps } = JSON.parse((await sandbox.run(['export', ...options, url])).stdout);
  await sandbox.listening(splitCommandLine(/Start the tap first: (.*)/.exec(steps.join('\n'))[1]));
  await visit(sandbox, SDKS['1.x'], 'http', JSON.parse(snippet).mcpServers.it.url);
  await expectWholeSession(sandbox, { name: 'sdk1' }, ['add', 'ask']);
});
