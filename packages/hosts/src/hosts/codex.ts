import { asObject, asString } from '@mcp-inspector/json';
import type { Fields } from '../fields.ts';
import { hasOnly, pairFlags } from '../flags.ts';
import type { Host } from '../host.ts';
import { mapValues, type UrlLaunch } from '../launch.ts';
import { sdkVariables } from '../platform.ts';
import { type Template, variable } from '../template.ts';

const POSIX_VARIABLES = 'HOME LOGNAME PATH SHELL USER LANG LC_ALL TERM TMPDIR TZ __CF_USER_TEXT_ENCODING'.split(' ');

/** The variable's name, if the template is `prefix` and one variable and nothing else. */
function soleVariable(template: Template | undefined, prefix?: string): string | undefined {
  const [first, ...rest] = template ?? [];
  const [part, ...more] = prefix === undefined ? [first, ...rest] : first === prefix ? rest : [];
  return typeof part === 'object' && part.kind === 'variable' && more.length === 0 ? part.name : undefined;
}

const without = (values: Record<string, Template>, names: string[]): Record<string, Template> =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));

function readHeaders(fields: Fields): UrlLaunch<Template>['headers'] {
  const bearer = fields.string('bearer_token_env_var');
  const headers: Record<string, Template> = {
    ...mapValues(fields.map('http_headers') ?? {}, (value) => [value]),
    ...mapValues(fields.map('env_http_headers') ?? {}, (name) => [variable(name)]),
    ...(bearer && { Authorization: ['Bearer ', variable(bearer)] }),
  };
  return Object.keys(headers).length > 0 ? headers : undefined;
}

export const codex: Host = {
  id: 'codex',
  title: 'Codex',
  docs: 'https://developers.openai.com/codex/mcp',
  syntax: 'toml',
  rootKey: 'mcp_servers',
  locations: ({ home, env }, project) => [
    { scope: 'project', path: [project, '.codex', 'config.toml'] },
    { scope: 'user', path: [...(env.CODEX_HOME ? [env.CODEX_HOME] : [home, '.codex']), 'config.toml'] },
  ],
  destination: '~/.codex/config.toml, or .codex/config.toml in a trusted project',
  fileName: /\.toml$/,

  types: { stdio: [''], http: [''] },
  bareUrl: 'http',
  honours: ['cwd'],
  timeout: { key: 'tool_timeout_sec', unitMs: 1000 },
  names: { pattern: /^[\w-]+$/, rule: 'some versions of Codex accept only letters, digits, - and _' },
  forms: [],
  emptiesUnset: () => true,
  passes: (platform) => (platform === 'win32' ? [...sdkVariables(platform), 'PATHEXT', 'COMSPEC'] : POSIX_VARIABLES),

  read(fields, definition) {
    const { launch } = definition;
    const seconds = fields.number('startup_timeout_sec');
    const connectTimeoutMs = seconds === undefined ? fields.number('startup_timeout_ms') : Math.round(seconds * 1000);
    if (connectTimeoutMs !== undefined) definition.settings = { ...definition.settings, connectTimeoutMs };
    if (launch.type === 'url') {
      launch.headers = readHeaders(fields) ?? launch.headers;
      return;
    }
    const names = fields.list('env_vars')?.flatMap((item) => asString(item) ?? asString(asObject(item).name) ?? []);
    if (names) launch.env = { ...Object.fromEntries(names.map((name) => [name, [variable(name)]])), ...launch.env };
  },
  readOAuth(fields) {
    const [clientId, scopes] = [fields.object('oauth')?.string('client_id'), fields.strings('scopes')];
    return clientId || scopes ? { clientId, scopes } : undefined;
  },

  extractReferences(launch) {
    if (launch.type === 'command') {
      const env = launch.env ?? {};
      const passed = Object.keys(env).filter((name) => soleVariable(env[name]) === name);
      return {
        fields: { env_vars: passed.length > 0 ? passed : undefined },
        rest: { ...launch, env: without(env, passed) },
      };
    }
    const headers = launch.headers ?? {};
    const bearer = soleVariable(headers.Authorization, 'Bearer ');
    const named = Object.keys(headers).filter((name) => soleVariable(headers[name]));
    const fields = {
      bearer_token_env_var: bearer,
      env_http_headers: Object.fromEntries(named.map((name) => [name, soleVariable(headers[name])])),
    };
    return { fields, rest: { ...launch, headers: without(headers, bearer ? [...named, 'Authorization'] : named) } };
  },
  write({ headers, ...entry }, launch, { settings }) {
    const oauth = launch.type === 'url' ? launch.oauth : undefined;
    return {
      ...entry,
      startup_timeout_sec: settings?.connectTimeoutMs ? settings.connectTimeoutMs / 1000 : undefined,
      scopes: oauth?.scopes,
      http_headers: headers,
      oauth: { client_id: oauth?.clientId },
    };
  },
  addCommand({ name, entry, launch }) {
    if (!hasOnly(entry, ['command', 'args', 'env', 'url', 'bearer_token_env_var'])) return undefined;
    const add = ['codex', 'mcp', 'add', name];
    if (launch.type === 'command') {
      return [...add, ...pairFlags('--env', launch.env, '='), '--', launch.command, ...launch.args];
    }
    const bearer = asString(entry.bearer_token_env_var);
    return [...add, '--url', launch.url, ...(bearer ? ['--bearer-token-env-var', bearer] : [])];
  },
};
