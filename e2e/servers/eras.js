// Old servers, by how they take the probe: `node eras.js HOW [LOCK FILE]`. Each start adds a line to `starts.txt`.
import { appendFileSync, closeSync, openSync, rmSync } from 'node:fs';
import { initializeResult, send, serve, text, toolMethods } from './wire.js';

const [how, lock] = process.argv.slice(2);
appendFileSync('starts.txt', 'started\n');
if (lock) {
  closeSync(openSync(lock, 'wx'));
  process.on('exit', () => rmSync(lock));
}

const refuse =
  (code, data) =>
  (_, { id }) =>
    void send({ id, error: { code, message: 'Not for this server', data } });
const ignore = () => {};
const discovered = {
  resultType: 'complete',
  supportedVersions: ['2026-07-28'],
  capabilities: { tools: {}, logging: {} },
  ttlMs: 0,
  cacheScope: 'private',
};

const BEHAVIOURS = {
  unknown: {},
  invalid: {
    'server/discover'(params, context) {
      console.error('WARNING Failed to validate request: 28 validation errors for ClientRequest\nPingRequest.method');
      refuse(-32602)(params, context);
    },
  },
  deaf: { 'server/discover': ignore, ping: () => ({}) },
  silent: { 'server/discover': ignore, ping: ignore },
  exits: { 'server/discover': () => process.exit(1) },
  'exits-later': { 'server/discover': ignore, ping: () => process.exit(1) },
  nameless: { 'server/discover': () => discovered, initialize: refuse(-32601) },
  future: { 'server/discover': refuse(-32022, { supported: ['2099-01-01'] }) },
  ancient: { initialize: () => initializeResult('ancient', {}, '1999-01-01') },
};

console.error('my own banner');
serve({
  initialize: ({ protocolVersion }) => initializeResult('eras', { tools: {} }, protocolVersion),
  ...toolMethods({ hello: { run: () => text('hello') } }),
  ...BEHAVIOURS[process.env.HOW ?? how],
});
