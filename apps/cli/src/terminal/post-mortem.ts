import type { Log } from '@mcp-inspector/log';
import { type PostMortem, postMortem } from '@mcp-inspector/postmortem';
import { isInstalled } from '@mcp-inspector/transports';
import { CommandFailure, failureCodeOf } from '../failure.ts';
import { harmless, indent, paint } from './style.ts';

export function formatPostMortem({ step, summary, facts, cause, fix }: PostMortem): string {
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
