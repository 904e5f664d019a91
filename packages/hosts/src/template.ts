/** The spellings that hosts have: `${X}` and `${X:-d}`, `$X`, `%X%`, `${env:X}`, `${input:id}`, `${userHome}`, `${file:p}`. */
export type Form = 'braced' | 'bare' | 'percent' | 'env' | 'input' | 'editor' | 'file';

export interface Reference {
  kind: 'variable' | 'input' | 'editor' | 'file';
  name: string;
  fallback?: string;
  /** As it was written. */
  text: string;
}

/** A value from a config file, with its references not yet resolved. */
export type Template = (string | Reference)[];

const PATTERNS: Record<Form, RegExp> = {
  editor: /\$\{(workspaceFolder|workspaceFolderBasename|userHome|pathSeparator|\/)\}/,
  env: /\$\{env:([^${}]+)\}/,
  input: /\$\{input:([^${}]+)\}/,
  file: /\$\{file:([^${}]+)\}/,
  braced: /\$\{([A-Za-z_]\w*)(?::-([^{}]*))?\}/,
  bare: /\$([A-Za-z_]\w*)/,
  percent: /%([A-Za-z_]\w{2,})%/,
};
export const FORMS = Object.keys(PATTERNS) as Form[];
const ANY_FORM = new RegExp(FORMS.map((form) => `(?<${form}>${PATTERNS[form].source})`).join('|'), 'g');

/** A reference in a form that is not among `forms` stays plain text, as it does in the host. */
export function parseTemplate(text: string, forms: readonly Form[]): Template {
  const parts: Template = [];
  let end = 0;
  for (const match of text.matchAll(ANY_FORM)) {
    const form = forms.find((candidate) => match.groups?.[candidate]);
    if (!form) continue;
    const [, name = '', fallback] = PATTERNS[form].exec(match[0]) ?? [];
    const kind = form === 'editor' || form === 'input' || form === 'file' ? form : 'variable';
    parts.push(text.slice(end, match.index), { kind, name, fallback, text: match[0] });
    end = match.index + match[0].length;
  }
  return [...parts, text.slice(end)].filter((part) => part !== '');
}

export const variable = (name: string): Reference => ({ kind: 'variable', name, text: `\${${name}}` });

export const referencesIn = (template: Template): Reference[] => template.filter((part) => typeof part !== 'string');

export function fill(template: Template, textOf: (reference: Reference) => string): string {
  return template.map((part) => (typeof part === 'string' ? part : textOf(part))).join('');
}

export const asWritten = (template: Template): string => fill(template, ({ text }) => text);

/** The reference as a host with these forms writes it, or undefined if it has no way to. */
export function spell({ kind, name, fallback }: Reference, forms: readonly Form[]): string | undefined {
  if (kind !== 'variable') {
    return forms.includes(kind) ? `\${${kind === 'editor' ? '' : `${kind}:`}${name}}` : undefined;
  }
  if (forms.includes('braced') && /^[A-Za-z_]\w*$/.test(name)) {
    return `\${${name}${fallback === undefined ? '' : `:-${fallback}`}}`;
  }
  return forms.includes('env') ? `\${env:${name}}` : undefined;
}
