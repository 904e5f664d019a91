import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/cli.cjs', import.meta.url));

/** The command line of one of our test servers. */
export const server = (name, ...args) => [
  process.execPath,
  fileURLToPath(new URL(`../servers/${name}.js`, import.meta.url)),
  ...args,
];

/** The command line of a reference server: `everything`, `filesystem`, `memory` or `basic-vanillajs`. */
export const reference = (name, ...args) => [
  process.execPath,
  fileURLToPath(new URL(`../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`, import.meta.url)),
  ...args,
];

export const DEMO = [process.execPath, CLI, 'demo', '--serve'];

export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // In a container with no init, an orphan that has ended stays listed as a zombie.
    return process.platform !== 'linux' || !/^\d+ \(.*\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await new Promise((resolve) => listener.close(resolve));
  return port;
}

/** A temporary home for one test, and every process that the test starts in it. */
export class Sandbox {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'mcp-inspector-')));
  stateFolder = join(this.folder, 'state');
  children = [];
  cleanups = [];

  env(extra = {}) {
    const own = Object.entries(process.env).filter(
      ([name]) => !/^(?:\w+_PROXY|FORCE_COLOR|XDG_\w+|(?:ANTHROPIC|OPENAI|CLAUDE|CLINE|CODEX|MCP)_\w+)$/i.test(name),
    );
    const homes = ['HOME', 'USERPROFILE', 'APPDATA', 'LOCALAPPDATA', 'MCP_INSPECTOR_SYSTEM_DIR'].map((name) => [
      name,
      this.folder,
    ]);
    return { ...Object.fromEntries([...own, ...homes]), MCP_INSPECTOR_HOME: this.stateFolder, ...extra };
  }

  /** Starts any program. `output` gathers what it prints, and `prints` waits for a pattern in that. */
  start([command, ...args], { env, cwd = this.folder } = {}) {
    const child = spawn(command, args, { cwd, env: this.env(env) });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    let isOver = false;
    const exited = once(child, 'close').then(([code, signal]) => {
      isOver = true;
      return { code, signal, ...output };
    });
    async function prints(pattern) {
      while (!pattern.test(output.stdout + output.stderr)) {
        if (isOver) throw new Error(`It ended without printing ${pattern}:\n${output.stdout}${output.stderr}`);
        await sleep(10);
      }
      return pattern.exec(output.stdout + output.stderr);
    }
    function stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    }
    const started = { child, output, exited, prints, stop };
    this.children.push(started);
    return started;
  }

  /** Runs our command to its end. Gives `{code, stdout, stderr}`. */
  run(args, { input, ...options } = {}) {
    const { child, exited } = this.start([process.execPath, CLI, ...args], options);
    child.stdin.on('error', () => {}).end(input);
    return exited;
  }

  /** Starts our command so that it serves the page. Gives the process with its `url`. */
  async inspector(args, options) {
    const started = this.start(
      [process.execPath, CLI, '--no-open', ...(args.includes('--port') ? [] : ['--port', '0']), ...args],
      options,
    );
    const [, url] = await started.prints(/(http:\S+#token=\S+)\n/);
    return { ...started, url };
  }

  /** Starts a test server that prints the URL that it listens on. */
  async listening(command, options) {
    const started = this.start(command, options);
    const [, url] = await started.prints(/listening on (\S+)\n/);
    return { ...started, url };
  }

  /** Serves a request handler on loopback for as long as the test runs. Gives its origin. */
  async serve(listener, scheme = 'http') {
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    this.cleanups.push(() => {
      listener.close();
      listener.closeAllConnections?.();
    });
    return `${scheme}://127.0.0.1:${listener.address().port}`;
  }

  async dispose() {
    const deadline = setTimeout(() => Promise.all(this.children.map(({ stop }) => stop('SIGKILL'))), 10_000);
    await Promise.all(this.children.map(({ stop }) => stop()));
    clearTimeout(deadline);
    for (const cleanup of this.cleanups) await cleanup();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
