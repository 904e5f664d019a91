import { isObject } from '@mcp-inspector/json';
import { InvalidEntry } from '../fields.ts';
import type { Host, Install } from '../host.ts';
import { vscodeUserFolder } from '../platform.ts';
import { asWritten } from '../template.ts';

const installJson = ({ name, entry, inputs }: Install): string =>
  JSON.stringify({ name, ...entry, inputs: inputs.length > 0 ? inputs : undefined });

export const vscode: Host = {
  id: 'vscode',
  title: 'VS Code',
  docs: 'https://code.visualstudio.com/docs/agents/reference/mcp-configuration',
  syntax: 'jsonc',
  rootKey: 'servers',
  locations(machine, project) {
    const user = vscodeUserFolder(machine);
    const inSettings = { keys: ['mcp', 'servers'], shared: true };
    return [
      { scope: 'project', path: [project, '.vscode', 'mcp.json'] },
      { scope: 'project', path: [project, '.vscode', 'settings.json'], ...inSettings },
      { scope: 'user', path: [...user, 'mcp.json'] },
      { scope: 'user', path: [...user, 'profiles', '*', 'mcp.json'] },
      { scope: 'user', path: [...user, 'settings.json'], ...inSettings },
    ];
  },
  destination: '.vscode/mcp.json in the project',

  types: { stdio: ['stdio'], http: ['http'], sse: ['sse'] },
  bareUrl: 'either',
  honours: ['cwd', 'envFile'],
  forms: ['env', 'input', 'editor'],
  emptiesUnset: () => true,

  /** A variable may be a number here, or null to leave it out. */
  flatten(entry) {
    if (!isObject(entry.env)) return entry;
    const set = Object.entries(entry.env).filter(([, value]) => value !== null);
    const env = set.map(([name, value]) => [name, Number.isSafeInteger(value) ? String(value) : value]);
    return { ...entry, env: Object.fromEntries(env) };
  },
  read(_, { launch }) {
    if (launch.type === 'url' && /^(?:unix|pipe):/.test(asWritten(launch.url))) {
      throw new InvalidEntry(
        "The inspector doesn't speak HTTP over a socket file.",
        'Serve it on a local port.',
        'url',
      );
    }
  },
  readOAuth(fields) {
    const oauth = fields.object('oauth');
    return oauth && { clientId: oauth.string('clientId') };
  },
  write: (entry, launch) => (launch.type === 'url' ? { ...entry, oauth: { clientId: launch.oauth?.clientId } } : entry),
  addCommand: (install) => ['code', '--add-mcp', installJson(install)],
  installLink: (install) => `vscode:mcp/install?${encodeURIComponent(installJson(install))}`,
};
