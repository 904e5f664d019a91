// The least a Node client can do: node floor-client.js <method> <params JSON> <command...>
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const [method, params, command, ...args] = process.argv.slice(2);
const server = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
send({
  id: 0,
  method: 'initialize',
  params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'floor', version: '1' } },
});
createInterface({ input: server.stdout }).on('line', (line) => {
  const { id, result } = JSON.parse(line);
  if (id === 0) {
    send({ method: 'notifications/initialized' });
    send({ id: 1, method, params: JSON.parse(params) });
  }
  if (id === 1) {
    console.log(JSON.stringify(result, null, 2));
    server.stdin.end();
  }
});
