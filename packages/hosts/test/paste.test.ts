import { expect, test } from 'vitest';
import { definitionOf, draftOf } from '../src/index.ts';
import { readPasted } from '../src/paste/index.ts';

const machine = { platform: 'linux', home: '/home/u', folder: '/work', env: {} };
const read = async (text) => (await readPasted(text, machine)).map((entry) => draftOf(entry.name, definitionOf(entry)));
const node = (args, more) => ({ type: 'command', command: 'node', args, ...more });
const URL = 'https://x.example/mcp';
const url = (more) => ({ type: 'url', url: URL, ...more });
const ENTRY = '{"command": "node", "args": ["s.js"]}';

test.each([
  ['node s.js --label "two words" ""', undefined, node(['s.js', '--label', 'two words', ''])],
  [
    '$ A=1 B="x y" node D:\\srv\\new.js C=2',
    undefined,
    node(['D:\\srv\\new.js', 'C=2'], { env: { A: '1', B: 'x y' } }),
  ],
  ['cd ~/notes && node s.js', undefined, node(['s.js'], { cwd: `\${userHome}/notes` })],
  ['"C:\\Program Files\\node" s.js', undefined, node(['s.js'], { command: 'C:\\Program Files\\node' })],
  [` ${URL}\n`, undefined, url()],
  ['localhost:3000/mcp', undefined, url({ url: 'http://localhost:3000/mcp' })],
  ['unix:/tmp/s.sock', undefined, url({ url: 'unix:/tmp/s.sock' })],
  [ENTRY, undefined, node(['s.js'])],
  [`{"a": ${ENTRY}}`, 'a', node(['s.js'])],
  [`"a": ${ENTRY},`, 'a', node(['s.js'])],
  [`"mcpServers": {"a": ${ENTRY}}`, 'a', node(['s.js'])],
  ['"command": "node",\n"args": ["s.js"]', undefined, node(['s.js'])],
  [`\`\`\`json\r\n// mine\r\n{"mcpServers": {"a": ${ENTRY},}}\r\n\`\`\``, 'a', node(['s.js'])],
  [`{"servers": {"a": {"url": "${URL}", "headers": {"K": "\${env:K}"}}}}`, 'a', url({ headers: { K: `\${K}` } })],
  [`{"httpUrl": "${URL}"}`, undefined, url({ transport: 'http' })],
  ['[mcp_servers.a]\ncommand = "node"', 'a', node([])],
  [
    'claude mcp add -s user -e A=1 B=2 --transport stdio a -- node s.js -e x',
    'a',
    node(['s.js', '-e', 'x'], { env: { A: '1', B: '2' } }),
  ],
  ['claude mcp add a node s.js --verbose', 'a', node(['s.js', '--verbose'])],
  [
    `claude mcp add --transport=sse a ${URL} \\\n  -H "K: v" --header "L: w"`,
    'a',
    url({ transport: 'sse', headers: { K: 'v', L: 'w' } }),
  ],
  [
    `claude mcp add -t http --client-id c --client-secret --callback-port 81 a ${URL}`,
    'a',
    url({ transport: 'http', oauth: { clientId: 'c', callbackUrl: 'http://localhost:81/callback' } }),
  ],
  [`claude mcp add-json a '${ENTRY}' --scope user`, 'a', node(['s.js'])],
  [`codex mcp add a --url ${URL} --bearer-token-env-var T`, 'a', url({ headers: { Authorization: `Bearer \${T}` } })],
  [`code --add-mcp '{"name": "a", "command": "node"}'`, 'a', node([])],
])('%s', async (text, name, target) => {
  expect(await read(text)).toEqual([{ name, target }]);
});

test('a snippet may hold several servers', async () => {
  expect((await read(`"a": ${ENTRY}, "b": {"url": "${URL}"}`)).map(({ name }) => name)).toEqual(['a', 'b']);
});

test.each([
  ['', 'Type a command'],
  ['A=1', 'no command'],
  ['node "s.js', 'no closing one'],
  ['node s.js | tee log', 'sh -c'],
  ['ftp://x', 'A URL starts with'],
  ['{"theme": "dark"}', 'has no server'],
  ['"a": {\n  "command" "node"}', 'line 2, column 13: a colon is missing'],
  ['claude mcp add a', 'needs a name'],
  ['claude mcp add --bogus a node', '--bogus is not a flag'],
])('%j is refused', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
