import type { Source } from './finding.ts';

export const HOSTS = ['Claude Code', 'Claude Desktop', 'Cursor', 'Cline', 'VS Code', 'Codex', 'Gemini CLI'] as const;
type Host = (typeof HOSTS)[number];

/** Something that a host refuses or cuts. Hosts change, so each says where and when it was read. */
interface HostLimit {
  host: Host;
  source: Source;
  /** It rests on users' reports, or on less than the vendor's word. Such a finding is a note, not a warning. */
  unconfirmed?: true;
}

const CLAUDE_CODE: HostLimit = {
  host: 'Claude Code',
  source: { title: 'Claude Code docs, MCP (2026)', url: 'https://code.claude.com/docs/en/mcp' },
};
const CLAUDE_API: HostLimit = { host: 'Claude Desktop', source: { title: 'Claude API docs, Tool use (August 2026)' } };
const CLAUDE_CONNECTORS: HostLimit = {
  host: 'Claude Desktop',
  source: { title: 'Claude docs, Building connectors (2026)' },
};
const CLINE: HostLimit = {
  host: 'Cline',
  source: {
    title: 'Cline source, name-transform.ts (August 2026)',
    url: 'https://github.com/cline/cline/tree/21cb8d2525',
  },
};
const VS_CODE_DOCS: HostLimit = {
  host: 'VS Code',
  source: { title: 'VS Code docs, Tools (2026)', url: 'https://code.visualstudio.com/docs/agents/run/tools' },
};
const VS_CODE_SOURCE: HostLimit = {
  host: 'VS Code',
  source: {
    title: 'Copilot Chat source, toolSchemaNormalizer.ts (2026)',
    url: 'https://github.com/microsoft/vscode-copilot-chat',
  },
};
const GEMINI: HostLimit = {
  host: 'Gemini CLI',
  source: {
    title: 'Gemini CLI docs, MCP servers (August 2026)',
    url: 'https://github.com/google-gemini/gemini-cli/blob/5411f113ca/docs/tools/mcp-server.md',
  },
};
const reported = (host: Host): HostLimit => ({
  host,
  source: { title: `Reports by users of ${host} (2026), unconfirmed` },
  unconfirmed: true,
});

interface NameLimit extends HostLimit {
  /** The name that the host gives its model. */
  fullName: (server: string, tool: string) => string;
  maxLength: number;
  effect: string;
}

const geminiName = (server: string, tool: string): string => `mcp_${server}_${tool}`;
const GEMINI_NAME_LENGTH = 63;

export const NAME_LIMITS: NameLimit[] = [
  {
    ...CLAUDE_CODE,
    fullName: (server, tool) => `mcp__${server}__${tool}`,
    maxLength: 128,
    effect: 'withholds the tool from its model',
  },
  { ...CLAUDE_API, fullName: (_, tool) => tool, maxLength: 64, effect: 'can’t pass the name to its model' },
  {
    ...CLINE,
    fullName: (server, tool) => `${server}__${tool}`,
    maxLength: 64,
    effect: 'cuts the name and adds a hash',
  },
  {
    ...GEMINI,
    fullName: geminiName,
    maxLength: GEMINI_NAME_LENGTH,
    effect: 'cuts the middle out of the name',
  },
  {
    ...reported('Codex'),
    fullName: (server, tool) => `mcp__${server}__${tool}`,
    maxLength: 64,
    effect: 'shortens the name',
  },
  { ...reported('Cursor'), fullName: (server, tool) => server + tool, maxLength: 60, effect: 'leaves the tool out' },
];

/** Hosts that keep only letters, digits, `_` and `-` in a tool's name. */
export const NAME_CLEANERS: HostLimit[] = [CLAUDE_API, CLINE];

/** How a host changes a tool's name, where two names can so become one. Cline adds a hash, which keeps them apart. */
export const NAME_MERGERS: (HostLimit & { changed: (server: string, tool: string) => string })[] = [
  // Its docs say so of a plugin's tools only.
  { ...CLAUDE_CODE, unconfirmed: true, changed: (_, tool) => tool.replace(/[^\w-]/g, '_') },
  {
    ...GEMINI,
    changed(server, tool) {
      const name = geminiName(server, tool).replace(/[^\w.:-]/g, '_');
      return name.length > GEMINI_NAME_LENGTH ? `${name.slice(0, 30)}...${name.slice(-30)}` : name;
    },
  },
];

export const TOOL_COUNTS: (HostLimit & { max: number })[] = [
  { ...VS_CODE_DOCS, max: 128 },
  { ...reported('Cursor'), max: 40 },
];

/** Claude Code has cut at 4,096 since 2.1.296, and at 2,048 before. */
export const DESCRIPTION_LIMIT = { ...CLAUDE_CODE, max: 4096, formerMax: 2048 };

export const RESULT_LIMITS: (HostLimit & { maxCharacters: number; effect: string; raisedBy?: string })[] = [
  {
    ...CLAUDE_CODE,
    maxCharacters: 50_000,
    effect: 'puts it in a file instead of the conversation',
    raisedBy: 'anthropic/maxResultSizeChars',
  },
  { ...CLAUDE_CONNECTORS, maxCharacters: 150_000, effect: 'is past its limit for connectors' },
];

export const SCHEMA_LIMITS = {
  rootCombinators: [
    { ...CLAUDE_CODE, keywords: ['anyOf', 'oneOf', 'allOf'], effect: 'flattens it, or leaves the tool out' },
    { ...CLAUDE_API, keywords: ['anyOf', 'oneOf', 'allOf'], effect: 'relies on an API that refuses it' },
    { ...VS_CODE_SOURCE, keywords: ['anyOf', 'oneOf', 'allOf', 'not', 'if'], effect: 'removes it' },
  ],
  /** It leaves out a tool whose input schema is not valid in JSON Schema 2020-12. */
  invalid: CLAUDE_CODE,
  propertyName: { ...CLAUDE_CODE, pattern: /^[\w.-]{1,64}$/ },
  arrayWithoutItems: VS_CODE_SOURCE,
  bareTrue: reported('Claude Code'),
  keywords: {
    ...reported('Gemini CLI'),
    refused: ['$ref', 'const', 'exclusiveMinimum', 'exclusiveMaximum', 'propertyNames'],
  },
};

/** The part of a problem that says whose limit it is. */
export const blamedOn = ({
  host,
  source,
  unconfirmed,
}: HostLimit): { hosts: string[]; source: Source; severity: 'info' | 'warning' } => ({
  hosts: [host],
  source,
  severity: unconfirmed ? 'info' : 'warning',
});

export const HOST_DOCS = (): Source => ({ title: 'Each host’s docs or source, named and dated in the finding' });
