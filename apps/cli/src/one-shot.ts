import type { Ask, Client, Outcome } from '@mcp-inspector/client';
import { Connection, type ConnectionOptions } from '@mcp-inspector/connection';
import type { JsonNode } from '@mcp-inspector/json';
import { replyOf } from '@mcp-inspector/log';
import { createLog, type FileLog, record } from '@mcp-inspector/log/file';
import { type Server, secretsOf } from '@mcp-inspector/target';
import type { Command } from 'commander';
import { repeated } from './command.ts';
import { CommandFailure, failureCodeOf } from './failure.ts';
import { version } from './self.ts';
import { onSignal } from './signals.ts';
import { type TargetOptions, withTargetOptions } from './target-options.ts';
import { failureOfEnd, warnIfListening } from './terminal/post-mortem.ts';
import { terminalAsk } from './terminal/questions.ts';
import { showServerOutput } from './terminal/server-output.ts';

export interface OneShotOptions extends TargetOptions, Pick<ConnectionOptions, 'legacyFirst'> {
  record?: string;
  quiet?: boolean;
  answer?: string[];
  storedAuthOnly?: boolean;
  relogin?: boolean;
}

/** The options of every command that connects, does one job and ends. */
export function withOneShotOptions(command: Command): Command {
  return withTargetOptions(command)
    .option('--answer <json>', "answer the server's next question", repeated)
    .option('--record <file>', 'save the log, without secrets')
    .option('-q, --quiet', "don't show the server's stderr and log messages")
    .option('--stored-auth-only', 'use a stored login, and never start a sign-in')
    .option('--relogin', 'forget the stored login first');
}

export interface OneShot {
  connection: Connection;
  client: Client;
  log: FileLog;
  /** Aborts at Ctrl-C. */
  signal: AbortSignal;
  /** Every secret that the inspector holds for this server. */
  secrets(): string[];
  /** The result in an outcome. Throws the `CommandFailure` for one that has none. */
  resultOf(outcome: Outcome): JsonNode;
}

/** Connects, does the work, and leaves no process behind. */
export async function withServer<Result>(
  server: Server,
  options: OneShotOptions,
  work: (shot: OneShot) => Promise<Result>,
  ask: Ask = terminalAsk(options.answer ?? []),
): Promise<Result> {
  const log = createLog(server);
  const signIn =
    server.target.type === 'url'
      ? await (await import('./sign-in.ts')).terminalSignIn(server, log, options)
      : undefined;
  const secrets = (): string[] => [...secretsOf(server), ...(signIn?.secrets() ?? [])];
  const stopRecording = options.record === undefined ? undefined : record(log, options.record, secrets);
  const { legacyFirst } = options;
  const connection = new Connection(server, log, { version, ask, authorizer: signIn?.authorizer, legacyFirst });
  const interruption = new AbortController();
  const releaseSignals = onSignal(() => {
    interruption.abort();
    // The cancellation goes out first.
    setImmediate(() => void connection.close());
  });
  let stopShowing: (() => void) | undefined;
  try {
    const stopWatching = warnIfListening(log);
    const client = await connection.start().finally(stopWatching);
    if (!client) throw failureOfEnd(log);
    if (!options.quiet) stopShowing = showServerOutput(log);
    const resultOf = (outcome: Outcome): JsonNode => resultOrFailure(log, outcome, !options.quiet);
    return await work({ connection, client, log, signal: interruption.signal, secrets, resultOf });
  } finally {
    await connection.close();
    stopShowing?.();
    releaseSignals();
    stopRecording?.();
  }
}

function resultOrFailure(log: FileLog, { status, seq, id, reply, cause }: Outcome, stderrShown: boolean): JsonNode {
  if (status === 'crashed') throw failureOfEnd(log, stderrShown);
  const message = reply && status !== 'cancelled' ? log.message({ seq, id }) : undefined;
  if (!message) {
    const advice = status === 'timeout' ? ' Raise --timeout, or send progress from the server.' : '';
    throw new CommandFailure(failureCodeOf(cause?.code ?? 'CANCELLED'), (cause?.message ?? 'Cancelled.') + advice);
  }
  const { result, error } = replyOf(message);
  if (result) return result;
  const detail = [error?.string('message') ?? error?.text, error?.get('data')?.text].filter(Boolean).join('\n');
  throw new CommandFailure(
    'server_error',
    `The server answered with error ${error?.get('code')?.text ?? ''}: ${detail}`,
  );
}
