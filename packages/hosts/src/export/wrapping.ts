import { statePath } from '@mcp-inspector/state';
import { joinCommandLine, maskUrl, UsageError } from '@mcp-inspector/target';
import type { Machine } from '../entry.ts';
import type { Host } from '../host.ts';
import { type Launch, TRANSPORT_TITLES, type UrlLaunch } from '../launch.ts';
import { asWritten, type Template } from '../template.ts';
import { transportOf } from '../write-entry.ts';
import type { Notes } from './references.ts';

export interface Tap {
  /** The words that start this program, such as `node /opt/mcp-inspector/dist/cli.cjs`. */
  command: string[];
  /** Where the tap of a URL listens. */
  port?: number;
}

const TAP_PORT = 6280;

const literal = (words: string[]): Template[] => words.map((word) => [word]);

/** Puts the tap between the host and the server. */
export function tapped(
  launch: Launch<Template>,
  { command, port = TAP_PORT }: Tap,
  { steps }: Notes,
  { env }: Machine,
): Launch<Template> {
  if (launch.type === 'command') {
    const [program = [], ...args] = [...literal([...command, 'tap', '--']), launch.command, ...launch.args];
    // Most hosts withhold these, and the tap would then log where no inspector looks.
    const isMoved = env.MCP_INSPECTOR_HOME || env.XDG_DATA_HOME;
    return {
      ...launch,
      command: program,
      args,
      env: isMoved ? { ...launch.env, MCP_INSPECTOR_HOME: [statePath()] } : launch.env,
    };
  }
  const [start, ...rest] = launch.url;
  const [, origin, path = '', query = ''] =
    /^(https?:\/\/[^/?#]+(?=[/?#]|$))([^?#]*)(.*)$/is.exec(typeof start === 'string' ? start : '') ?? [];
  if (!origin || (rest.length > 0 && path + query === '')) {
    throw new UsageError('The tap takes a command, or an http(s) URL whose address is written out.');
  }
  const upstream = maskUrl(origin) + (rest.length > 0 && !query ? '' : path);
  steps.add(`Start the tap first: ${joinCommandLine([...command, 'tap', upstream, '--listen', String(port)])}`);
  return { ...launch, url: [`http://127.0.0.1:${port}${path}${query}`, ...rest] };
}

/** Settles an open transport, and bridges one that the host's file can't name. */
export function reachable(launch: Launch<Template>, host: Host, notes: Notes): Launch<Template> {
  if (launch.type === 'command') return launch;
  const known = transportOf(launch);
  const transport = known ?? (/\/sse\/?(?:\?|$)/.test(asWritten(launch.url)) ? 'sse' : 'http');
  if (transport !== 'http' && transport !== 'sse') {
    if (host.types[transport]) return launch;
    throw new UsageError(
      `${host.title} can't connect over ${TRANSPORT_TITLES[transport]}. Serve stdio or Streamable HTTP.`,
    );
  }
  if (!host.types[transport]) return bridged(launch, host, notes);
  if (!known && host.types[transport][0] !== '') {
    notes.steps.add(`The entry says ${TRANSPORT_TITLES[transport]}, going by the URL. Change "type" if that is wrong.`);
  }
  return { ...launch, transport };
}

function bridged(
  { url, headers = {}, oauth, headersHelper, caFile }: UrlLaunch<Template>,
  host: Host,
  notes: Notes,
): Launch<Template> {
  notes.losses.add(
    `A direct connection: ${host.title}'s file can't name this one, so the third-party mcp-remote bridges it.`,
  );
  for (const [field, value] of Object.entries({ oauth, headersHelper, caFile }))
    if (value) notes.losses.add(`"${field}".`);
  // mcp-remote expands these itself. A value in `env` stays out of the process list, and may hold spaces on Windows.
  const named = Object.entries(headers).map(([name, value]) => ({
    name,
    value,
    key: `${name.replace(/\W/g, '_').toUpperCase()}_HEADER`,
  }));
  return {
    type: 'command',
    command: ['npx'],
    args: [
      ['-y'],
      ['mcp-remote'],
      url,
      ...literal(named.flatMap(({ name, key }) => ['--header', `${name}:\${${key}}`])),
    ],
    env: Object.fromEntries(named.map(({ key, value }) => [key, value])),
  };
}
