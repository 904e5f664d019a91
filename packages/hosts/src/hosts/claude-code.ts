import { asArray, asObject } from '@mcp-inspector/json';
import { hasOnly, pairFlags } from '../flags.ts';
import type { Host } from '../host.ts';
import { systemFolder } from '../platform.ts';

const BELONGS = 'Move the entry to .mcp.json in the project, or add it with `claude mcp add`.';
const SYSTEM = { linux: 'claude-code', mac: 'ClaudeCode', windows: 'C:\\Program Files\\ClaudeCode' };

/** On Windows, a project's key has been written with either kind of slash. */
const projectKeys = (project: string): string[] => [...new Set([project, project.replaceAll('\\', '/')])];

export const claudeCode: Host = {
  id: 'claude-code',
  title: 'Claude Code',
  docs: 'https://code.claude.com/docs/en/mcp',
  syntax: 'json',
  rootKey: 'mcpServers',
  locations(machine, project) {
    const { home, env } = machine;
    const homeFile = [env.CLAUDE_CONFIG_DIR || home, '.claude.json'];
    const misplaced = { ignored: BELONGS, shared: true };
    return [
      { scope: 'managed', path: [...systemFolder(machine, SYSTEM), 'managed-mcp.json'], exclusive: true },
      ...projectKeys(project).map((key) => ({
        scope: 'local' as const,
        path: homeFile,
        keys: ['projects', key, 'mcpServers'],
        shared: true,
      })),
      { scope: 'project', path: [project, '.mcp.json'] },
      { scope: 'user', path: homeFile, shared: true },
      { scope: 'local', path: [project, '.claude', 'settings.local.json'], ...misplaced },
      { scope: 'project', path: [project, '.claude', 'settings.json'], ...misplaced },
      { scope: 'project', path: [project, '.claude', '.mcp.json'], ...misplaced },
      { scope: 'user', path: [home, '.claude', 'settings.json'], ...misplaced },
    ];
  },
  destination: '.mcp.json in the project',
  fileName: /\/(?:\.claude|managed-mcp)\.json$/,
  recognises: (entry) => 'headersHelper' in entry || 'alwaysLoad' in entry,

  types: { stdio: ['stdio'], http: ['http', 'streamable-http'], sse: ['sse'], ws: ['ws'] },
  bareUrl: 'error',
  honours: ['headersHelper'],
  timeout: { key: 'timeout', unitMs: 1 },
  names: {
    pattern: /^[\w-]+$/,
    rule: "Claude Code's commands accept only letters, digits, - and _",
    reserved: ['workspace', 'claude-in-chrome', 'computer-use', 'Claude Preview', 'Claude Browser'],
  },
  forms: ['braced'],
  blanks: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'AWS_BEARER_TOKEN_BEDROCK', 'HTTPS_PROXY', 'NPM_TOKEN'],
  projectVariable: 'CLAUDE_PROJECT_DIR',

  readOAuth(fields) {
    const oauth = fields.object('oauth');
    if (!oauth) return undefined;
    const port = oauth.number('callbackPort');
    return {
      clientId: oauth.string('clientId'),
      scopes: oauth.string('scopes')?.match(/\S+/g) ?? undefined,
      callbackUrl: port === undefined ? undefined : `http://localhost:${port}/callback`,
    };
  },
  disabledNames: ({ projects }, project) =>
    projectKeys(project).flatMap((key) => asArray(asObject(asObject(projects)[key]).disabledMcpServers)),

  write(entry, launch) {
    if (launch.type !== 'url' || !launch.oauth) return entry;
    const { clientId, scopes, callbackUrl = '' } = launch.oauth;
    const port = /^http:\/\/localhost:(\d+)\/callback$/.exec(callbackUrl)?.[1];
    return { ...entry, oauth: { clientId, scopes: scopes?.join(' '), callbackPort: port && Number(port) } };
  },
  addCommand({ name, entry, launch }) {
    if (entry.type === 'ws' || !hasOnly(entry, ['type', 'command', 'args', 'env', 'url', 'headers'])) {
      return ['claude', 'mcp', 'add-json', name, JSON.stringify(entry)];
    }
    // --env and --header swallow the words after them, so the name follows neither.
    const named = ['--transport', String(entry.type), name];
    return launch.type === 'command'
      ? ['claude', 'mcp', 'add', ...pairFlags('--env', launch.env, '='), ...named, '--', launch.command, ...launch.args]
      : ['claude', 'mcp', 'add', ...named, launch.url, ...pairFlags('--header', launch.headers, ': ')];
  },
};
