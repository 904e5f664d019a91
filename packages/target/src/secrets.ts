import type { Server, Target } from './target.ts';

export const MASK = '***';

const SECRET_WORD =
  /(?:token|secret|password|passwd|passphrase|credentials?|apikey|authorization|cookie|signature)(?:_|$)|(?:^|_)(?:key|auth|pass|pat|pwd|sig|dsn|jwt|bearer)$|(?:api|access|private|license)_key_/;
const HARMLESS_NAME = /^(?:pwd|oldpwd|progress_token)$|_(?:file|path|dir|url|uri|endpoint|limit|count|ttl|type)$/;

/** Whether the name of a variable, header, query parameter or flag says that its value is a credential. */
export function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[^a-z\d]+/gi, '_')
    .toLowerCase();
  return SECRET_WORD.test(words) && !HARMLESS_NAME.test(words);
}

/** Whether a variable holds a key of the inspector's own chat. */
export const isModelKeyName = (name: string): boolean => /^(?:ANTHROPIC|OPENAI)_API_KEY$/i.test(name);

/** Is told each secret that is found, and returns what stands in its place. */
export type Replace = (secret: string) => string;

const mask: Replace = () => MASK;

/** Replaces the password and the secret query parameters of each URL in `text`, and leaves the rest as written. */
export function maskUrl(text: string, replace: Replace = mask): string {
  return text
    .replace(
      /(:\/\/)([^/?#@\s:]*:)?([^/?#\s]+)@/g,
      (_, start, user = '', secret) => `${start}${user}${replace(secret)}@`,
    )
    .replace(/([?&])([^=&#?\s]+)=([^&#\s]+)/g, (whole, start, name, value) =>
      isSecretName(name) ? `${start}${name}=${replace(value)}` : whole,
    );
}

/** Masks headers or variables. An authorization scheme such as `Bearer` stays, since a missing one is a common fault. */
export function maskValues(
  values: Record<string, string>,
  secretNames: readonly string[] = [],
  replace: Replace = mask,
): Record<string, string> {
  const marked = new Set(secretNames.map((name) => name.toLowerCase()));
  const masked = Object.entries(values).map(([name, value]) => {
    const secret = isSecretName(name) || marked.has(name.toLowerCase()) || SCHEME.test(value);
    return [name, secret ? maskCredential(value, replace) : maskUrl(value, replace)];
  });
  return Object.fromEntries(masked);
}

const SCHEME = /^(?:Bearer|Basic|DPoP|Token) +(?=[^\s=]+=*$)/i;

function maskCredential(value: string, replace: Replace): string {
  const scheme = SCHEME.exec(value)?.[0] ?? '';
  return value === '' ? value : scheme + replace(value.slice(scheme.length));
}

/** Covers `--token X`, `--token=X`, `API_KEY=X`, `"Authorization: X"` and URLs. */
function maskArguments(args: readonly string[], replace: Replace): string[] {
  return args.map((arg, index) => {
    const flag = args[index - 1] ?? '';
    if (/^--[\w-]+$/.test(flag) && isSecretName(flag) && !arg.startsWith('-')) return maskCredential(arg, replace);
    const [, name = '', separator, value = ''] = /^([\w-]+)(=|: *)(?!\/\/)(.+)$/s.exec(arg) ?? [];
    return isSecretName(name) ? name + separator + maskCredential(value, replace) : maskUrl(arg, replace);
  });
}

/** Replaces the secrets that no name gives away. */
export function maskKnownValues(text: string, { secretValues = [] }: Server, replace: Replace = mask): string {
  return secretValues.reduce((left, secret) => (secret ? left.replaceAll(secret, () => replace(secret)) : left), text);
}

/** The target without its credentials, fit for a log, the page or a copied command. */
export function maskTarget(server: Server, replace: Replace = mask): Target {
  const target = maskByName(server, replace);
  const hide = (text: string): string => maskKnownValues(text, server, replace);
  const hideAll = (values: Record<string, string> | undefined): Record<string, string> | undefined =>
    values && Object.fromEntries(Object.entries(values).map(([name, value]) => [name, hide(value)]));
  return target.type === 'command'
    ? { ...target, args: target.args.map(hide), env: hideAll(target.env) }
    : { ...target, url: hide(target.url), headers: hideAll(target.headers) };
}

function maskByName({ target, secretNames }: Server, replace: Replace): Target {
  if (target.type === 'command') {
    const env = target.env && maskValues(target.env, secretNames, replace);
    return { ...target, args: maskArguments(target.args, replace), env };
  }
  const { headers, oauth } = target;
  return {
    ...target,
    url: maskUrl(target.url, replace),
    headers: headers && maskValues(headers, secretNames, replace),
    oauth: oauth && {
      ...oauth,
      clientSecret: oauth.clientSecret && replace(oauth.clientSecret),
      privateKey: oauth.privateKey && { ...oauth.privateKey, pem: replace(oauth.privateKey.pem) },
    },
  };
}

/** Every credential that the server's entry holds. */
export function secretsOf(server: Server): string[] {
  const secrets = new Set(server.secretValues);
  maskTarget(server, (secret) => {
    secrets.add(secret);
    return MASK;
  });
  return [...secrets];
}
