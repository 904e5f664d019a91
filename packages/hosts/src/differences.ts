import type { Entry, Machine } from './entry.ts';
import { HOSTS } from './hosts/index.ts';
import { asWritten } from './template.ts';

/** Variables that decide whether a program runs at all, and that we pass although some hosts don't. */
const DECISIVE = /^(?:VIRTUAL_ENV|CONDA_PREFIX|JAVA_HOME|LANG|SSL_CERT_FILE|NODE_EXTRA_CA_CERTS|HTTPS?_PROXY)$/;

/** How the host's way of starting an entry differs from ours, as sentences. Empty if they are the same. */
export function launchDifferences(entry: Entry, { env, platform }: Machine): string[] {
  const { title, passes, withholds, detached, honours } = HOSTS[entry.host];
  const launch = entry.definition?.launch;
  const differences = entry.problems.filter(({ skipped }) => skipped).map(({ message }) => message);
  if (launch?.type !== 'command' || entry.host === 'saved') return differences;

  const ignoresCwd = launch.cwd && !honours?.includes('cwd');
  if (detached)
    differences.push(`${title} starts it in the root folder, not in ${launch.cwd ? 'its "cwd"' : entry.project}.`);
  else if (ignoresCwd) differences.push(`${title} ignores "cwd", and starts it in ${entry.project}.`);
  if (launch.envFile && !honours?.includes('envFile')) differences.push(`${title} doesn't read "envFile".`);

  const passed = passes?.(platform);
  if (passed) {
    const missed = Object.keys(env).filter(
      (name) => DECISIVE.test(name) && !passed.includes(name) && !launch.env?.[name],
    );
    const lacking = missed.length > 0 ? ` So the server lacks ${missed.join(', ')}.` : '';
    differences.push(`${title} passes on only ${passed.join(', ')}.${lacking}`);
  } else {
    const except = withholds ? ', except variables named like credentials' : '';
    differences.push(`${title} passes on its whole environment${except}. We pass only what programs need to run.`);
  }

  const command = asWritten(launch.command);
  if (detached && !/[\\/]/.test(command)) {
    differences.push(
      `${title} may not have your shell's PATH, which we can't imitate. Give "${command}" by its full path.`,
    );
  }
  return differences;
}
