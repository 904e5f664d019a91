import type { Definition, Entry, ProblemId } from '../entry.ts';
import type { Host } from '../host.ts';
import { fieldName, referencesOf, valuesOf } from '../launch.ts';
import { parseTemplate, referencesIn } from '../template.ts';
import type { Notes } from './references.ts';

/** The optional parts of a definition, by the name that the user knows them by. */
function parts({ launch, settings }: Definition): Record<string, unknown> {
  const within = (prefix: string, values: object = {}): Record<string, unknown> =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [`${prefix}.${key}`, value]));
  const own =
    launch.type === 'command'
      ? { cwd: launch.cwd, envFile: launch.envFile }
      : { headersHelper: launch.headersHelper, caFile: launch.caFile, ...within('oauth', launch.oauth) };
  return { ...own, ...within('settings', settings) };
}

const IN_WORDS: Record<string, string> = {
  cwd: 'The folder: make sure that the command works from any other.',
  'settings.timeoutMs': 'The timeout.',
  'settings.connectTimeoutMs': 'The timeout for starting.',
  'settings.protocol': 'The pinned revision.',
  'oauth.callbackUrl': "The OAuth redirect URL: register the host's own with the client.",
};

const WORTH_TELLING: ProblemId[] = ['config-server-name', 'config-blanked-variable', 'config-timeout-unit'];

/** Finds what was lost by comparing what we meant with what the host will read. */
export function noteLosses(meant: Definition, readBack: Entry, host: Host, { steps, losses }: Notes): void {
  const kept = readBack.definition ? parts(readBack.definition) : {};
  for (const [field, value] of Object.entries(parts(meant))) {
    const changed = field === 'oauth.callbackUrl' && kept[field] !== value;
    if (value === undefined || value === null || (kept[field] !== undefined && !changed)) continue;
    losses.add(IN_WORDS[field] ?? `"${field}".`);
  }
  const { launch } = meant;
  if (launch.type === 'command' && launch.inherit === 'all' && !launch.launchedAs && (host.passes || host.withholds)) {
    losses.add('Passing on all your variables: put those that the server needs in "env".');
  }
  for (const field of meant.otherFields ?? []) losses.add(`"${field}".`);
  for (const [template, field] of valuesOf(meant.launch)) {
    const literals = template.filter((part) => typeof part === 'string');
    if (literals.some((text) => referencesIn(parseTemplate(text, host.forms)).length > 0)) {
      losses.add(`The plain text of "${fieldName(field)}": ${host.title} takes part of it for a variable.`);
    }
  }
  for (const { id, message, fix } of readBack.problems) if (WORTH_TELLING.includes(id)) steps.add(`${message} ${fix}`);

  const references = readBack.definition ? referencesOf(readBack.definition.launch) : [];
  const needed = new Set(
    references.filter(({ kind, fallback }) => kind === 'variable' && fallback === undefined).map(({ name }) => name),
  );
  if (needed.size > 0) steps.add(`Set ${[...needed].join(', ')} in the environment that ${host.title} starts in.`);
}
