import { hasOnly, pairFlags } from '../flags.ts';
import type { Host } from '../host.ts';
import { systemFolder } from '../platform.ts';

const SYSTEM = { linux: 'gemini-cli', mac: 'GeminiCli', windows: 'C:\\ProgramData\\gemini-cli' };

export const gemini: Host = {
  id: 'gemini',
  title: 'Gemini CLI',
  docs: 'https://github.com/google-gemini/gemini-cli/blob/main/docs/tools/mcp-server.md',
  syntax: 'jsonc',
  rootKey: 'mcpServers',
  locations: (machine, project) => [
    { scope: 'managed', path: [...systemFolder(machine, SYSTEM), 'settings.json'] },
    { scope: 'project', path: [project, '.gemini', 'settings.json'] },
    { scope: 'user', path: [machine.home, '.gemini', 'settings.json'] },
  ],
  destination: '.gemini/settings.json in the project, or ~/.gemini/settings.json',
  recognises: (entry) => ['httpUrl', 'trust', 'includeTools', 'excludeTools'].some((key) => key in entry),

  types: { stdio: ['', 'stdio'], http: ['http'], sse: ['sse'] },
  bareUrl: 'either',
  honours: ['cwd'],
  timeout: { key: 'timeout', unitMs: 1 },
  names: { pattern: /^[^_]+$/, rule: "an underscore can silently break Gemini CLI's policy rules" },
  forms: ['braced', 'bare'],
  windowsEnvForms: ['percent'],
  emptiesUnset: ({ group }) => group === 'env',
  withholds: /TOKEN|SECRET|PASSWORD|KEY|AUTH|CREDENTIAL/i,

  flatten: ({ httpUrl, ...entry }) => (httpUrl === undefined ? entry : { ...entry, type: 'http', url: httpUrl }),
  readOAuth(fields) {
    const oauth = fields.object('oauth');
    if (!oauth || oauth.any('enabled') === false) return undefined;
    return {
      clientId: oauth.string('clientId'),
      clientSecret: oauth.string('clientSecret'),
      scopes: oauth.strings('scopes'),
      callbackUrl: oauth.string('redirectUri'),
    };
  },
  write(entry, launch) {
    if (launch.type !== 'url' || !launch.oauth) return entry;
    const { clientId, clientSecret, scopes, callbackUrl } = launch.oauth;
    return { ...entry, oauth: { enabled: true, clientId, clientSecret, scopes, redirectUri: callbackUrl } };
  },
  addCommand({ name, entry, launch }) {
    if (!hasOnly(entry, ['type', 'command', 'args', 'env', 'url', 'headers'])) return undefined;
    if (launch.type === 'url') {
      return [
        'gemini',
        'mcp',
        'add',
        ...pairFlags('-H', launch.headers, ': '),
        '-t',
        String(entry.type),
        name,
        launch.url,
      ];
    }
    // Its command would take some of a server's flags for its own.
    if (launch.args.some((arg) => arg.startsWith('-'))) return undefined;
    return [
      'gemini',
      'mcp',
      'add',
      ...pairFlags('-e', launch.env, '='),
      '-t',
      'stdio',
      name,
      launch.command,
      ...launch.args,
    ];
  },
};
