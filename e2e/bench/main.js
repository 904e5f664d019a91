// pnpm bench [goals|features] [--runs N] [--only WORD] [--no-official]. Linux only. Everything runs on the peer's Node.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { installPeer } from '../support/peer.js';

const args = process.argv.slice(2);
const tables = ['goals', 'features'].includes(args[0]) ? [args.shift()] : ['goals', 'features'];
const { node, script, folder } = installPeer();
for (const table of tables) {
  const env = { ...process.env, PEER_SCRIPT: script, PEER_FOLDER: folder };
  process.exitCode ||=
    spawnSync(node, [join(import.meta.dirname, `${table}.js`), ...args], { stdio: 'inherit', env }).status ?? 1;
}
