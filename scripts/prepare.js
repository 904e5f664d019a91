// npm runs this before `npm pack` and in an install from git. It can't install a pnpm workspace, so pnpm does.
import { execSync } from 'node:child_process';
import { basename } from 'node:path';

const runByPnpm = basename(process.env.npm_execpath ?? '').includes('pnpm');

if (!runByPnpm && !process.env.MCP_INSPECTOR_PREPARING) {
  // npm passes its own flags on as variables. These would make npx and pnpm skip the install, or do it elsewhere.
  const outerFlag = /^npm_config_(dry_run|global|location|prefix|local_prefix|omit|production|only|json)$/i;
  const inherited = Object.entries(process.env).filter(([name]) => !outerFlag.test(name));
  const env = { ...Object.fromEntries(inherited), MCP_INSPECTOR_PREPARING: '1' };
  for (const command of ['install --frozen-lockfile --prod=false', 'build']) {
    execSync(`npx --yes pnpm@10 ${command}`, { stdio: ['ignore', process.stderr, 'inherit'], env });
  }
}
