import type { CommandTarget, OAuthSettings, TransportName, UrlTarget } from '@mcp-inspector/target';
import { type Reference, referencesIn, type Template } from './template.ts';

export interface CommandLaunch<Text> extends Omit<CommandTarget, 'command' | 'args' | 'cwd' | 'env'> {
  command: Text;
  args: Text[];
  cwd?: Text;
  env?: Record<string, Text>;
  envFile?: Text;
}

export interface UrlLaunch<Text> extends Omit<UrlTarget, 'url' | 'headers' | 'oauth'> {
  url: Text;
  headers?: Record<string, Text>;
  oauth?: Omit<OAuthSettings, 'clientId' | 'clientSecret'> & { clientId?: Text; clientSecret?: Text };
  /** A shell command that prints more headers. */
  headersHelper?: string;
}

/** A target whose values may hold references. `Launch<string>` is a `Target`. */
export type Launch<Text> = CommandLaunch<Text> | UrlLaunch<Text>;

/** Where a value stands: `command`, `args` and an index, `env` and a name, and so on. */
export interface Field {
  group: 'command' | 'args' | 'cwd' | 'env' | 'envFile' | 'url' | 'headers' | 'oauth';
  key?: string;
}

export const fieldName = ({ group, key }: Field): string => (key === undefined ? group : `${group}.${key}`);

export function mapValues<From, To>(
  values: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, change(value, key)]));
}

export function mapLaunch<From, To>(launch: Launch<From>, change: (text: From, field: Field) => To): Launch<To> {
  const one = (text: From | undefined, field: Field): To | undefined =>
    text === undefined ? undefined : change(text, field);
  const each = (values: Record<string, From> | undefined, group: Field['group']): Record<string, To> | undefined =>
    values && mapValues(values, (text, key) => change(text, { group, key }));
  if (launch.type === 'command') {
    return {
      ...launch,
      command: change(launch.command, { group: 'command' }),
      args: launch.args.map((text, index) => change(text, { group: 'args', key: String(index) })),
      cwd: one(launch.cwd, { group: 'cwd' }),
      env: each(launch.env, 'env'),
      envFile: one(launch.envFile, { group: 'envFile' }),
    };
  }
  return {
    ...launch,
    url: change(launch.url, { group: 'url' }),
    headers: each(launch.headers, 'headers'),
    oauth: launch.oauth && {
      ...launch.oauth,
      clientId: one(launch.oauth.clientId, { group: 'oauth', key: 'clientId' }),
      clientSecret: one(launch.oauth.clientSecret, { group: 'oauth', key: 'clientSecret' }),
    },
  };
}

export function valuesOf<Text>(launch: Launch<Text>): [Text, Field][] {
  const values: [Text, Field][] = [];
  mapLaunch(launch, (text, field) => values.push([text, field]));
  return values;
}

export function referencesOf(launch: Launch<Template>): Reference[] {
  return valuesOf(launch).flatMap(([template]) => referencesIn(template));
}

/** The transport that a URL's scheme dictates. An http(s) URL leaves it open. */
export function transportOfScheme(url: string): TransportName | undefined {
  if (/^wss?:/i.test(url)) return 'ws';
  return /^(?:tcp|unix):/i.test(url) ? 'socket' : undefined;
}

export const TRANSPORT_TITLES: Record<TransportName, string> = {
  stdio: 'stdio',
  http: 'Streamable HTTP',
  sse: 'HTTP+SSE',
  ws: 'WebSocket',
  socket: 'a raw socket',
};
