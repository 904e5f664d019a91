import { readFile } from 'node:fs/promises';
import type { Log } from '@mcp-inspector/log';
import { Account, type SignInPrompt } from '@mcp-inspector/oauth';
import { type OAuthSettings, type Server, UsageError } from '@mcp-inspector/target';
import type { OneShotOptions } from './one-shot.ts';
import { canAsk } from './terminal/prompt.ts';
import { oneLine, printError } from './terminal/style.ts';

/** At a terminal the user signs in with a browser. A script uses what is stored, and never waits. */
export async function terminalSignIn(server: Server, log: Log, options: OneShotOptions): Promise<Account> {
  const account = new Account(() => server, log.append, canAsk() && !options.storedAuthOnly ? { present } : undefined);
  if (options.relogin) await account.signOut();
  return account;
}

function present({ url, scope, stepUp }: SignInPrompt): void {
  const wish = stepUp ? `The server wants more scopes (${oneLine(scope ?? '')}).` : 'The server wants you to sign in.';
  printError(`${wish} Waiting for you at:\n${url}`);
  // Where no browser opens, the URL is there to copy.
  if (process.env.MCP_AUTO_OPEN_ENABLED !== 'false')
    import('./browser.ts').then(({ openBrowser }) => openBrowser(url)).catch(() => {});
}

export async function readClientKey(path: string): Promise<OAuthSettings['privateKey']> {
  const bytes = await readFile(path).catch(({ message }: Error) => {
    throw new UsageError(`--client-key can't be read: ${message}`);
  });
  return (await import('@mcp-inspector/oauth/private-key')).privateKeyFrom(new TextDecoder().decode(bytes));
}
