import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { isObject } from '@mcp-inspector/json';
import { isSecretName, UsageError } from '@mcp-inspector/target';
import type { Entry, Machine } from './entry.ts';

const TIME_LIMIT_MS = 10_000;

/** Runs an entry's `headersHelper` as Claude Code does, and returns the headers that it prints. */
export async function runHeadersHelper(
  command: string,
  url: string,
  entry: Entry,
  machine: Machine,
): Promise<Record<string, string>> {
  // A project's file may be someone else's work, so its helper sees no credentials.
  const given = Object.entries(machine.env).filter(([name]) => entry.scope !== 'project' || !isSecretName(name));
  const env = {
    ...Object.fromEntries(given),
    CLAUDE_CODE_MCP_SERVER_NAME: entry.name,
    CLAUDE_CODE_MCP_SERVER_URL: url,
  };
  const failure = (reason: string): UsageError =>
    new UsageError(`The headersHelper of "${entry.name}" ${reason}\nMend it in ${entry.file}.`);
  const { stdout } = await promisify(exec)(command, { cwd: entry.project, env, timeout: TIME_LIMIT_MS }).catch(
    (error) => {
      throw failure(
        error.killed ? 'took more than 10 s.' : `failed with exit code ${error.code}. ${error.stderr}`.trim(),
      );
    },
  );
  try {
    const headers: unknown = JSON.parse(stdout);
    if (isObject(headers) && Object.values(headers).every((value) => typeof value === 'string')) {
      return headers as Record<string, string>;
    }
  } catch {
    // The parser's message would quote the output, which is likely a token.
  }
  throw failure("didn't print a JSON object of strings.");
}
