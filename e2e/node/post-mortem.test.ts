import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/node-test.ts';
import { freePort } from '../support/processes.ts';

const STAYS = 'setInterval(() => {}, 1000)';

test.for([
  ['a missing package', "import 'left-pod/sub'", 14, /Node can't find left-pod[\s\S]*npm install left-pod"/],
  ['an exception', "\nthrow new TypeError('bad thing')", 14, /threw TypeError: bad thing[\s\S]*server\.mjs, line 2/],
  [
    'a withheld variable',
    "console.error('WEATHER_KEY is not set'); process.exit(2)",
    14,
    /Exit code +2[\s\S]*-e WEATHER_KEY/,
  ],
  ['an exit at once', '', 14, /ran to its end without serving/],
  ['an unknown cause', "console.error('oh no'); process.exit(7)", 14, /stderr +oh no[\s\S]*The cause is unknown/],
  [
    'an HTTP server',
    `console.error('Uvicorn running on http://0.0.0.0:8123 (Press CTRL+C to quit)'); ${STAYS}`,
    1,
    /listens on HTTP[\s\S]*http:\/\/127\.0\.0\.1:8123\/mcp/,
  ],
  [
    'a reply with no newline',
    `process.stdout.write('{"jsonrpc":"2.0","id":1,"result":{}}'); ${STAYS}`,
    1,
    /36 bytes with no newline[\s\S]*End every message with a newline/,
  ],
])('%s is explained', async ([, source, exit, words], { sandbox }) => {
  writeFileSync(join(sandbox.folder, 'server.mjs'), source);
  const { code, stderr } = await sandbox.run(
    ['list', '--timeout', exit === 1 ? '4' : '60', '--', process.execPath, 'server.mjs'],
    { env: { WEATHER_KEY: 'k' } },
  );
  expect([code, stderr]).toEqual([exit, expect.stringMatching(words)]);
});

test.for([
  [['--', 'nod', 'server.js'], /"nod" was not found[\s\S]*PATH +\S+[\s\S]*Did you mean node\?/],
  [['--', 'node server.js'], /given as one word/],
  [['--', process.execPath, 'absent.js'], /absent\.js does not exist/],
  [['--cwd', 'nowhere', '--', 'node'], /folder .*nowhere does not exist/],
])('the launch %j is explained', async ([args, words], { sandbox }) => {
  expect(await sandbox.run(['list', ...args])).toMatchObject({ code: 14, stderr: expect.stringMatching(words) });
});

test.for([
  [
    'a wrong path',
    (response) => response.writeHead(404).end('Cannot POST'),
    /POST \S+\/api → 404[\s\S]*Cannot POST[\s\S]*no MCP endpoint at \/api/,
  ],
  [
    'a web page',
    (response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end('<h1>Welcome</h1>'),
    /<h1>Welcome[\s\S]*\/api is a web page/,
  ],
])('%s is explained', async ([, answer, words], { sandbox }) => {
  const origin = await sandbox.serve(createServer((_, response) => answer(response)));
  expect(await sandbox.run(['list', `${origin}/api`])).toMatchObject({ code: 1, stderr: expect.stringMatching(words) });
});

test.for(['http', 'ws', 'tcp'])('a refused connection over %s is explained', async (scheme, { sandbox }) => {
  expect(await sandbox.run(['list', `${scheme}://127.0.0.1:${await freePort()}`])).toMatchObject({
    code: 4,
    stderr: expect.stringMatching(/ECONNREFUSED[\s\S]*Nothing listens/),
  });
});
