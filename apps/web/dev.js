// Serves the page with hot reload, in front of the built proxy. Arguments go to the proxy: `pnpm dev node server.js`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createServer } from 'vite';

const given = process.argv.slice(2);
const cli = join(import.meta.dirname, '../../dist/cli.cjs');
const proxy = spawn(process.execPath, [cli, '--no-open', ...(given.length > 0 ? given : ['demo'])], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
proxy.on('exit', (code) => process.exit(code ?? 0));
process.on('exit', () => proxy.kill());

const url = new URL(/http\S+/.exec(await once(proxy.stdout, 'data'))[0]);
const vite = await createServer({
  root: import.meta.dirname,
  server: { host: '127.0.0.1', proxy: { '^/(api|oauth)/': { target: url.origin, ws: true } } },
});
await vite.listen();
console.log(`The page reloads as you edit it at ${vite.resolvedUrls.local[0]}${url.hash}`);
