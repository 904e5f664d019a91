import { nearest } from '@mcp-inspector/target';
import { fieldName, valuesOf } from '../launch.ts';
import { replaceSecrets } from '../literal-secrets.ts';
import { asWritten, spell, variable } from '../template.ts';
import type { Check } from './check.ts';

export const serverName: Check = ({ entry: { name }, host, report }) => {
  const problem = { id: 'config-server-name', fix: 'Use a name of letters, digits and hyphens.' } as const;
  if (host.names?.reserved?.includes(name)) {
    report({ ...problem, message: `${host.title} reserves the name "${name}".`, fix: 'Rename it.', skipped: true });
  } else if (host.names && !host.names.pattern.test(name)) {
    report({ ...problem, message: `The name "${name}" may not work: ${host.names.rule}.` });
  }
};

const MISTAKEN_FOR: Record<string, string> = { arguments: 'args', environment: 'env', header: 'headers', arg: 'args' };

export const ignoredFields: Check = ({ definition: { launch, otherFields = [] }, host, report }) => {
  const ignored = (field: string, fix: string): void =>
    report({ id: 'config-ignored-field', message: `${host.title} is not known to read "${field}" here.`, fix, field });
  if (launch.type === 'command') {
    if (launch.cwd && !host.honours?.includes('cwd')) ignored('cwd', 'Use absolute paths instead.');
    if (launch.envFile && !host.honours?.includes('envFile')) ignored('envFile', 'Put the variables in "env".');
  }
  const common = launch.type === 'command' ? ['args', 'env'] : ['headers'];
  for (const field of otherFields) {
    const meant = Object.hasOwn(MISTAKEN_FOR, field) ? MISTAKEN_FOR[field] : undefined;
    const near = meant ?? (field.length > 3 ? nearest(field, common) : undefined);
    if (near) ignored(field, `Did you mean "${near}"?`);
    else if (field === 'env') ignored(field, 'A remote server gets no variables: send what it needs as a header.');
    else if (field === 'bearer_token') ignored(field, 'Name a variable in "bearer_token_env_var".');
  }
};

const HOUR_MS = 3_600_000;

export const timeoutUnit: Check = ({ definition: { settings }, host: { timeout, title }, report }) => {
  if (!timeout || !settings?.timeoutMs) return;
  const written = settings.timeoutMs / timeout.unitMs;
  const inSeconds = timeout.unitMs > 1;
  if (inSeconds ? settings.timeoutMs <= HOUR_MS : written >= 1000) return;
  report({
    id: 'config-timeout-unit',
    message: `${title} reads "${timeout.key}" in ${inSeconds ? 'seconds' : 'milliseconds'}, and it is ${written}.`,
    fix: `Did you mean ${inSeconds ? written / 1000 : written * 1000}?`,
    field: timeout.key,
  });
};

export const literalSecrets: Check = ({ entry, definition, host, report }) => {
  if (entry.scope !== 'project') return;
  const reference = spell(variable('NAME'), host.forms);
  replaceSecrets(definition, (field) => {
    report({
      id: 'config-literal-secret',
      message: `"${fieldName(field)}" holds a secret, in a file that is usually committed.`,
      fix: reference ? `Refer to a variable, as in ${reference}.` : "Move the entry to the user's own config file.",
      field: fieldName(field),
    });
    return '';
  });
};

export const whitespace: Check = ({ definition, report }) => {
  for (const [template, place] of valuesOf(definition.launch)) {
    const [text, field] = [asWritten(template), fieldName(place)];
    if (text === text.trim()) continue;
    const message = `"${field}" starts or ends with white space, which is passed on as it is.`;
    report({ id: 'config-whitespace', message, fix: 'Remove it.', field });
  }
};
