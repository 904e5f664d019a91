import type { Log } from '@mcp-inspector/log';
import { announcedUrl, type PostMortem, postMortem } from '@mcp-inspector/postmortem';
import { isInstalled } from '@mcp-inspector/transports';
import { CommandFailure, failureCodeOf } from '../failure.ts';
import { harmless, indent, paint, warn } from './style.ts';

/** A server may serve stdio beside HTTP, and gets this long to show it. */
const LISTENING_GRACE_MS = 1000;

function formatPostMortem({ step, summary, facts, cause, fix }: PostMortem): string {
  const { bold, dim, red } = paint(process.stderr);
  const width = Math.max(...facts.map(({ label }) => label.length), 'Cause'.length) + 2;
  const line = (label: string, value: string, style = dim): string =>
    `  ${style(label.padEnd(width))}${indent(harmless(value), width + 2).slice(width + 2)}`;
  return [
    `${red(bold(harmless(step)))}. ${harmless(summary)}`,
    '',
    ...facts.map(({ label, value }) => line(label, value)),
    '',
    line('Cause', cause, bold),
    line('Fix', fix, bold),
  ].join('\n');
}

/** The failure that the log's latest end stands for. With `stderrShown`, the server's stderr is not repeated. */
export function failureOfEnd(log: Log, stderrShown = false): CommandFailure {
  const account = log.life.end === undefined ? undefined : postMortem(log, log.life.end, isInstalled);
  if (!account) return new CommandFailure('interrupted', 'Interrupted.');
  const isProcess = log.header.target.type === 'command';
  const ourOwnDecision = /^(?:TIMEOUT|REFUSED|NO_COMMON_REVISION)$/.test(account.code ?? '');
  const code = isProcess && !ourOwnDecision ? 'server_exited' : failureCodeOf(account.code ?? 'ECONNRESET');
  const facts = account.facts.filter(({ label }) => !(stderrShown && label === 'stderr'));
  return new CommandFailure(code, `${account.step}. ${account.summary}`, formatPostMortem({ ...account, facts }));
}

/** Spares the user the wait for the timeout, when a server started as stdio listens on HTTP. Returns what stops it. */
export function warnIfListening(log: Log): () => void {
  let timer: NodeJS.Timeout | undefined;
  const unsubscribe = log.subscribe(({ entry, frame }) => {
    const output = entry.kind === 'stderr' ? entry.text : frame?.stray;
    const url = !timer && output && announcedUrl(output.slice(0, 1000));
    if (!url) return;
    const advice = `Start it yourself and connect to its URL, probably ${url}. Still waiting; Ctrl-C ends it.`;
    timer = setTimeout(
      warn,
      LISTENING_GRACE_MS,
      `The server says that it listens on HTTP, and has not answered on stdio. ${advice}`,
    );
  });
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}
