import { isSecretName } from '@mcp-inspector/target';
import type { Definition, Input } from '../entry.ts';
import type { Host } from '../host.ts';
import { inputsOf } from '../inputs.ts';
import { type Field, mapLaunch } from '../launch.ts';
import { hasSecretFallback, replaceSecrets } from '../literal-secrets.ts';
import { type Reference, spell, variable } from '../template.ts';

export interface Notes {
  /** What the user must still do. */
  steps: Set<string>;
  /** What the host can't express. */
  losses: Set<string>;
}

const upperName = (text: string): string =>
  text
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/\W+/g, '_')
    .replace(/^_|_$/g, '')
    .replace(/^(?=\d|$)/, 'MCP_')
    .toUpperCase();

function secretName(server: string, { group, key = '' }: Field): string {
  if (group === 'env' && /^[A-Za-z_]\w*$/.test(key)) return key;
  const named = group !== 'args' && key !== '' && key.toLowerCase() !== 'authorization';
  const name = upperName(`${server}_${named ? key.replace(/^x-/i, '') : 'token'}`);
  return isSecretName(name) ? name : `${name}_SECRET`;
}

/** Puts a reference in the place of each secret, and turns the references that the host lacks into ones that it has. */
export function withReferences(name: string, definition: Definition, host: Host, { losses }: Notes): Definition {
  const asks = host.forms.includes('input');
  const inputs: Input[] = asks ? inputsOf(definition) : [];
  const taken = new Set<string>();
  const withoutSecrets = replaceSecrets(definition, (field) => {
    const stem = secretName(name, field);
    let id = stem;
    for (let count = 2; taken.has(id); count++) id = `${stem}_${count}`;
    taken.add(id);
    if (!asks) return variable(id);
    inputs.push({ id, description: id, password: true });
    return { kind: 'input', name: id, text: `\${input:${id}}` };
  });
  const translate = (reference: Reference, field: Field): Reference => {
    if (hasSecretFallback(reference, field)) {
      losses.add(`The default of ${reference.name}, which is a secret.`);
      return variable(reference.name);
    }
    if (reference.kind === 'variable' || spell(reference, host.forms)) return reference;
    const standIn = variable(upperName(reference.kind === 'file' ? secretName(name, field) : reference.name));
    losses.add(`${reference.text}: ${standIn.name} stands in for it.`);
    return standIn;
  };
  const launch = mapLaunch(withoutSecrets, (template, field) =>
    template.map((part) => (typeof part === 'string' ? part : translate(part, field))),
  );
  return { ...definition, launch, inputs };
}

/** The reference in the host's spelling, or else its default, or else a placeholder for the user to fill in. */
export function writeReference(reference: Reference, host: Host, { steps, losses }: Notes): string {
  const { name, fallback } = reference;
  const spelt = spell(reference, host.forms);
  if (fallback !== undefined && !spelt?.includes(':-')) {
    losses.add(spelt ? `The default of ${name}.` : `The reference to ${name}: its default is written out.`);
  }
  if (!spelt && fallback === undefined)
    steps.add(`Replace <${name}> with its value: ${host.title} has no reference for it.`);
  return spelt ?? fallback ?? `<${name}>`;
}
