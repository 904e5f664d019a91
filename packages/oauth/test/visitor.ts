import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Connection } from '@mcp-inspector/connection';
import type { EndEntry } from '@mcp-inspector/log';
import { createLog, newLogPath } from '@mcp-inspector/log/file';
import type { OAuthSettings, Server } from '@mcp-inspector/target';
import { onTestFinished, vi } from 'vitest';
import { Flow } from '../src/flow.ts';
import { Account, type SignInPrompt } from '../src/index.ts';

export function useFreshHome(): void {
  const home = mkdtempSync(join(tmpdir(), 'oauth-'));
  vi.stubEnv('MCP_INSPECTOR_HOME', home);
  onTestFinished(() => rmSync(home, { recursive: true }));
}

interface VisitOptions {
  oauth?: OAuthSettings;
  /** By default the user agrees at once. `null` is a script. */
  user?: ((prompt: SignInPrompt) => unknown) | null;
}

/** Connects as one run of the inspector does. */
export async function visit(url: string, { oauth, user = (prompt) => fetch(prompt.url) }: VisitOptions = {}) {
  const server: Server = { target: { type: 'url', url, oauth } };
  const log = createLog(server, newLogPath());
  const prompts: SignInPrompt[] = [];
  const present = (prompt: SignInPrompt): void => {
    prompts.push(prompt);
    user?.(prompt);
  };
  const account = new Account(() => server, log.append, user ? { present } : undefined);
  const connection = new Connection(server, log, {
    version: '0',
    ask: () => new Promise(() => {}),
    authorizer: account.authorizer,
  });
  onTestFinished(async () => {
    await connection.close();
    log.store.close();
  });
  const client = await connection.start();
  const flow = new Flow(log);
  return {
    account,
    connection,
    prompts,
    failure: client ? undefined : (log.read(log.life.end as number).entry as EndEntry).error,
    steps: () => flow.steps(),
    call: (name: string) => connection.run({ method: 'tools/call', params: { name } }),
    logText: () => log.store.text(0, log.store.size, 'utf8'),
  };
}
