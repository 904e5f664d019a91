import { isSecretName, MASK, maskTarget, type Target } from '@mcp-inspector/target';
import type { Definition } from './entry.ts';
import { type Field, type Launch, mapLaunch } from './launch.ts';
import { fill, type Reference, type Template } from './template.ts';

// No value that reaches a process or a header can hold a NUL, so it can mark where references and secrets stand.
const MARK = /\0(\d+)\0/;

/** Replaces each secret that is written out in the entry. One that comes from a reference is left alone. */
export function replaceSecrets(
  { launch, ...marked }: Definition,
  replacement: (field: Field, secret: string) => string | Reference,
): Launch<Template> {
  const parts: (Reference | { secret: string })[] = [];
  const mark = (part: (typeof parts)[number]): string => `\0${parts.push(part) - 1}\0`;
  const target = mapLaunch(launch, (template) => fill(template, mark));
  const masked = maskTarget({ ...marked, target }, (secret) => (MARK.test(secret) ? secret : mark({ secret })));
  return mapLaunch(masked, (text, field) =>
    text
      .split(MARK)
      .map((piece, index) => (index % 2 === 0 ? piece : (parts[Number(piece)] ?? '')))
      .map((part) => (typeof part === 'object' && 'secret' in part ? replacement(field, part.secret) : part))
      .filter((part) => part !== ''),
  );
}

/** Whether a reference's default, as in `${API_KEY:-abc}`, is itself a secret. */
export function hasSecretFallback({ name, fallback }: Reference, { key = '' }: Field): boolean {
  return Boolean(fallback) && (isSecretName(name) || isSecretName(key));
}

/** The entry as it is written, with its references but without its secrets. */
export function shownTarget(definition: Definition): Target {
  const launch = mapLaunch(
    replaceSecrets(definition, () => MASK),
    (template, field) =>
      fill(template, (part) => (hasSecretFallback(part, field) ? `\${${part.name}:-${MASK}}` : part.text)),
  );
  if (launch.type === 'url' && launch.oauth?.privateKey) launch.oauth.privateKey.pem = MASK;
  return launch;
}
