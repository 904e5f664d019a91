import type { CopyFormat } from '@mcp-inspector/api';
import { callOf, type HttpRequestEntry, type Log, type MessageEntry, scrubber } from '@mcp-inspector/log';
import {
  isRevision,
  joinCommandLine,
  MASK,
  maskTarget,
  quoteWord,
  type Server,
  UsageError,
} from '@mcp-inspector/target';
import type { Session } from '../session/session.ts';

/** A run as text to share, with every secret that the inspector holds removed. */
export function copyCall(session: Session, run: number, format: CopyFormat): string {
  const { log } = session;
  const scrub = scrubber(session.secrets());
  const message = scrub((log.read(run).entry as MessageEntry).text);
  if (format === 'message') return message;
  if (format === 'curl') return asCurl(log, run, message, scrub);
  const server = session.live?.connection.server ?? { target: log.header.target };
  return joinCommandLine(['mcp-inspector', ...callWords(log, run).map(scrub), ...targetWords(server).map(scrub)]);
}

function asCurl(log: Log, run: number, message: string, scrub: (text: string) => string): string {
  const exchange = log.index.exchange.get(run);
  if (exchange === undefined) throw new UsageError('This call was not made over HTTP.');
  const { url, headers } = log.read(exchange).entry as HttpRequestEntry;
  const sent = Object.entries(headers).filter(([name]) => !/^(?:content-length|host|connection)$/i.test(name));
  const lines = sent.map(([name, value]) => `-H ${quoteWord(scrub(`${name}: ${value}`))}`);
  return [`curl -N ${quoteWord(scrub(url))}`, ...lines, `--data-raw ${quoteWord(message)}`].join(' \\\n  ');
}

function callWords(log: Log, run: number): string[] {
  const { method, subject, arguments: args, meta } = callOf(log, run);
  const verb = { 'tools/call': 'call', 'resources/read': 'read', 'prompts/get': 'prompt' }[method];
  // A name that starts with a dash would be read as one of our own flags.
  if (subject.startsWith('-')) throw new UsageError('This name starts with "-", so it can\'t be written as a command.');
  return [verb, subject, ...(args && args !== '{}' ? ['--args', args] : []), ...(meta ? ['--meta', meta] : [])];
}

function targetWords(server: Server): string[] {
  const target = maskTarget(server);
  const { protocol } = server.settings ?? {};
  const flag = (name: string, value: string | undefined): string[] => (value === undefined ? [] : [name, value]);
  const pinned = flag('--protocol', isRevision(protocol) ? protocol : undefined);
  if (target.type === 'url') {
    const headers = Object.entries(target.headers ?? {}).flatMap(([name, value]) =>
      flag('--header', `${name}: ${value}`),
    );
    return [
      ...pinned,
      ...headers,
      ...flag('--transport', target.transport),
      ...flag('--ca-file', target.caFile),
      target.url,
    ];
  }
  // A secret variable is named, so that the command takes it from the shell.
  const variables = Object.entries(target.env ?? {}).flatMap(([name, value]) =>
    flag('-e', value.includes(MASK) ? name : `${name}=${value}`),
  );
  const inherit = target.inherit === 'all' ? ['--inherit-env'] : [];
  return [...pinned, ...variables, ...inherit, ...flag('--cwd', target.cwd), '--', target.command, ...target.args];
}
