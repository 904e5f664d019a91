import type { Draft } from '@mcp-inspector/api';
import { describeTarget, isServerUrl } from '@mcp-inspector/target';

export interface Pair {
  name: string;
  value: string;
  /** Marked by the user. A name such as `API_KEY` needs no mark. */
  secret?: boolean;
}

const TEXTS = {
  line: '',
  name: '',
  cwd: '',
  envFile: '',
  transport: '',
  headersHelper: '',
  caFile: '',
  clientId: '',
  clientSecret: '',
  scopes: '',
};

export type TextKey = keyof typeof TEXTS;

/** What the connection form holds, as it is typed. */
export interface FormValues extends Record<TextKey, string> {
  env: Pair[];
  headers: Pair[];
  inheritAll: boolean;
  /** What the form was filled from. It supplies whatever the form has no field for. */
  base?: Draft;
  /** The saved server that is being edited. */
  replacing?: string;
}

export const EMPTY_FORM: FormValues = { ...TEXTS, env: [], headers: [], inheritAll: false };

export const isUrlLine = (line: string): boolean =>
  isServerUrl(line.trim()) || /^\s*(?:localhost|127\.0\.0\.1):\d/.test(line);

export function formOf(base: Draft): FormValues {
  const { name = '', target, secretNames = [] } = base;
  const pairs = (values: Record<string, string> = {}): Pair[] =>
    Object.entries(values).map(([key, value]) => ({ name: key, value, secret: secretNames.includes(key) }));
  const common = { ...EMPTY_FORM, base, name, line: describeTarget(target) };
  if (target.type === 'command') {
    const { cwd = '', envFile = '' } = target;
    return { ...common, cwd, envFile, env: pairs(target.env), inheritAll: target.inherit === 'all' };
  }
  const { transport = '', headersHelper = '', caFile = '' } = target;
  const { clientId = '', clientSecret = '', scopes = [] } = target.oauth ?? {};
  return {
    ...common,
    transport,
    headersHelper,
    caFile,
    clientId,
    clientSecret,
    scopes: scopes.join(' '),
    headers: pairs(target.headers),
  };
}

function valuesOf(pairs: Pair[], kind: string): Record<string, string> {
  const values = new Map<string, string>();
  for (const { name, value } of pairs) {
    const key = name.trim();
    if (!key && value) throw new Error(`A ${kind} has a value and no name.`);
    if (/[\s=:]/.test(key)) throw new Error(`The name of the ${kind} "${key}" can't hold a space, = or :.`);
    if (values.has(key)) throw new Error(`The ${kind} ${key} is there twice.`);
    if (key) values.set(key, value);
  }
  return Object.fromEntries(values);
}

/** The form's fields on top of `read`, which is what its line means. */
export function draftFrom(form: FormValues, read: Draft): Draft {
  const text = (key: TextKey): string | undefined => form[key].trim() || undefined;
  const { target } = read;
  const base = form.base?.target;
  const pairs = target.type === 'command' ? form.env : form.headers;
  const marked = pairs.filter(({ secret }) => secret).map(({ name }) => name.trim());
  const common = {
    name: text('name') ?? read.name,
    settings: read.settings ?? form.base?.settings,
    secretNames: marked.length > 0 ? marked : read.secretNames,
  };
  if (target.type === 'command') {
    const names = base?.type === 'command' && base.inherit !== 'all' ? base.inherit : undefined;
    return {
      ...common,
      target: {
        ...target,
        cwd: target.cwd ?? text('cwd'),
        envFile: target.envFile ?? text('envFile'),
        env: { ...valuesOf(pairs, 'variable'), ...target.env },
        inherit: form.inheritAll ? 'all' : names,
      },
    };
  }
  const client = {
    clientId: text('clientId'),
    clientSecret: text('clientSecret'),
    scopes: text('scopes')?.split(/\s+/),
  };
  return {
    ...common,
    target: {
      ...target,
      transport: target.transport ?? (text('transport') as 'http' | 'sse' | undefined),
      headers: { ...valuesOf(pairs, 'header'), ...target.headers },
      headersHelper: target.headersHelper ?? text('headersHelper'),
      caFile: target.caFile ?? text('caFile'),
      oauth: { ...(base?.type === 'url' && base.oauth), ...client, ...target.oauth },
    },
  };
}

/** What the line means, if it is still the one that the form was filled with. Reading it again could change a word. */
export function unchangedLine({ base, line }: FormValues): Draft | undefined {
  if (!base || describeTarget(base.target) !== line) return undefined;
  const { target } = base;
  return {
    target:
      target.type === 'url'
        ? { type: 'url', url: target.url }
        : { type: 'command', command: target.command, args: target.args },
  };
}
