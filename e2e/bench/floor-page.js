// The least a page and its proxy can do: node floor-page.js <port> <command...>
import { spawn } from 'node:child_process';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { WebSocketServer } from 'ws';

const PAGE = `<button>Run</button><div aria-label="Tools"><div role="option"></div></div><pre aria-label="Result"></pre><script>
  const socket = new WebSocket('ws://' + location.host);
  const send = (method, params) => socket.send(JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }));
  window.call = {};
  socket.onopen = () => send('tools/list');
  socket.onmessage = ({ data }) => {
    const { tools, content, structuredContent } = JSON.parse(data).result;
    if (tools) document.querySelector('[role=option]').textContent = tools[0].name;
    else document.querySelector('pre').textContent = content.map(({ text }) => text.slice(0, 999)) + JSON.stringify(structuredContent?.items[0]);
  };
  document.querySelector('button').onclick = () => send('tools/call', call);
</script>`;

const [port, command, ...args] = process.argv.slice(2);
const server = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
const http = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(PAGE));
new WebSocketServer({ server: http }).on('connection', (socket) => {
  socket.on('message', (line) => server.stdin.write(`${line}\n`));
  createInterface({ input: server.stdout }).on('line', (line) => JSON.parse(line).id && socket.send(line));
});
http.listen(port, '127.0.0.1', () => console.log(`http://127.0.0.1:${port}/`));
