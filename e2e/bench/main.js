// pnpm bench [goals|features|tap|endurance] [--runs N] [--only WORD] [--no-official]. Linux only. Everything runs on the peer's Node.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { installPeer } from '../support/peer.js';

const args = process.argv.slice(2);
const TABLES = ['goals', 'features', 'tap', 'endurance'];
const tables = TABLES.includes(args[0]) ? [args.shift()] : TABLES;
const { node, script, folder } = installPeer();
for (const table of tables) {
  const env = { ...process.env, PEER_SCRIPT: script, PEER_FOLDER: folder };
  const { status } = spawnSync(node, [join(import.meta.dirname, `${table}.js`), ...args], { stdio: 'inherit', env });
  if (status !== 0) process.exitCode = 1;
}
