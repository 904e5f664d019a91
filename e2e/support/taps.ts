import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from './processes.ts';

/** The command line that a host's config has in place of the server's. */
export const tapped = (command, ...options) => [process.execPath, CLI, 'tap', ...options, '--', ...command];

/** Starts a tap in front of a URL. Gives the process with the `url` for the host. */
export const tapUrl = (sandbox, url, ...options) =>
  sandbox.listening([process.execPath, CLI, 'tap', url, '--listen', '0', ...options]);

/** The logs in the sandbox's state folder, oldest first. */
export function logsIn(sandbox, source = 'tap') {
  const folder = join(sandbox.stateFolder, 'logs', source === 'tap' ? 'taps' : '');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.jsonl')) : [];
  return names.sort().map((name) => join(folder, name));
}

/** A host on stdio that has shaken hands with a server through the tap. */
export async function hostOf(sandbox, command, options) {
  const tap = sandbox.start(tapped(command), options);
  const send = (message) => tap.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  let id = 0;
  const request = (method, params) => send({ id: ++id, method, params });
  const replied = () => tap.prints(new RegExp(`"id":${id}\\b`));
  const clientInfo = { name: 'host', version: '1.0.0' };
  request('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo });
  await replied();
  send({ method: 'notifications/initialized' });
  request('tools/list');
  await replied();
  return { ...tap, replied, call: (name, args = {}) => request('tools/call', { name, arguments: args }) };
}
