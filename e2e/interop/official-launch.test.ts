import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import { WebSocket } from 'ws';
import { test } from '../support/node-test.ts';
import { PATIENT, pageApi, protocolsFor } from '../support/page-api.ts';
import { CLI, freePort, server } from '../support/processes.ts';
import { script } from './python.ts';

const MIRROR = [process.execPath, script('mirror.js')];
const textOf = (reply) => JSON.parse(JSON.parse(reply).result.content[0].text);

describe.concurrent("the official Inspector's ways to open the page", () => {
  test.for([[[]], [['--']]])('a command, with %j before it', async ([dashes], { sandbox, expect }) => {
    const folder = join(sandbox.folder, 'work');
    mkdirSync(folder);
    const flags = ['--web', '-e', 'GIVEN=a=b', '--cwd', folder, '--transport', 'stdio'];
    const api = await pageApi((await sandbox.inspector([...flags, ...dashes, ...MIRROR, '--with', 'x'])).url);
    expect(textOf(await api.call('launch'))).toEqual([['--with', 'x'], 'a=b', folder]);
  });

  test.for(['http', 'sse'])(
    'a URL of %s, with several headers after one flag',
    async (transport, { sandbox, expect }) => {
      const { url } = await sandbox.listening(server('sdk1', transport));
      const flags = ['--header', 'X-A: 1', 'X-B: 2', '--transport', transport, '--server-url', url];
      const api = await pageApi((await sandbox.inspector(flags)).url);
      expect(textOf(await api.call('headers'))).toMatchObject({ 'x-a': '1', 'x-b': '2' });
    },
  );

  test.for([
    ['--config', 'legacy', '2025-11-25'],
    ['--config', 'auto', '2026-07-28'],
    ['--catalog', 'modern', '2026-07-28'],
  ])('an entry of %s, with --protocol-era %s', async ([flag, era, revision], { sandbox, expect }) => {
    const [command, ...args] = server('sdk2');
    writeFileSync(join(sandbox.folder, 'servers.json'), JSON.stringify({ mcpServers: { a: { command, args } } }));
    const { url } = await sandbox.inspector([flag, 'servers.json', '--server', 'a', '--protocol-era', era]);
    await expect.poll((await pageApi(url)).state, PATIENT).toMatchObject({ phase: 'ready', revision });
  });

  test('their variables set the port, the token and the origins', async ({ sandbox, expect }) => {
    const port = await freePort();
    const env = {
      CLIENT_PORT: String(port),
      MCP_AUTO_OPEN_ENABLED: 'false',
      MCP_INSPECTOR_API_TOKEN: 'fixed',
      ALLOWED_ORIGINS: 'http://one.test,http://two.test',
    };
    const [, url] = await sandbox.start([process.execPath, CLI], { env }).prints(/(http:\S+)\n/);
    expect(url).toMatch(new RegExp(`:${port}/#token=fixed$`));
    const socket = new WebSocket(`ws://127.0.0.1:${port}/api/socket`, protocolsFor('fixed'), {
      origin: 'http://two.test',
    });
    await once(socket, 'open');
    socket.terminate();
  });

  test.for([
    [['--config', 'absent.json'], 'absent.json'],
    [['--dev', ...MIRROR], '--dev'],
    [['--tui'], '--tui'],
  ])('%j is refused by name', async ([args, name], { sandbox, expect }) => {
    expect(await sandbox.run(['--no-open', '--port', '0', ...args])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(name),
    });
  });
});
