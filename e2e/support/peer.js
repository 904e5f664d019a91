import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installed, runTool } from './tool-cache.js';

export const PEER_VERSION = '2.19.0';
const NODE_VERSION = '24.24.0';
const PEER = '@modelcontextprotocol/inspector';

/**
 * The official Inspector and a Node that is new enough for it, installed on first use. Gives the paths `node` and
 * `script`, and the `folder` that the Inspector and its dependencies have to themselves.
 */
export function installPeer() {
  const folder = npmInstall(`inspector-${PEER_VERSION}`, `${PEER}@${PEER_VERSION}`);
  const runtime = npmInstall(`node-${NODE_VERSION}`, `node@${NODE_VERSION}`);
  return { node: binOf(runtime, 'node', 'node'), script: binOf(folder, PEER, 'mcp-inspector'), folder };
}

function npmInstall(name, spec) {
  return installed(name, (cwd) => {
    writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
    runTool('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error', spec], {
      cwd,
      shell: process.platform === 'win32',
    });
  });
}

function binOf(folder, name, command) {
  const root = join(folder, 'node_modules', name);
  return join(root, JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).bin[command]);
}
