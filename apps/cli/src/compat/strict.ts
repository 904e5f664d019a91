import { Checker } from '@mcp-inspector/rules';
import { CommandFailure } from '../failure.ts';
import type { OneShot } from '../one-shot.ts';
import { oneLine, printError } from '../terminal/style.ts';

/** `--strict`: our checks, on the tool list alone. */
export async function checkTools({ log, secrets }: OneShot): Promise<void> {
  const checker = new Checker(log, { secrets });
  checker.catchUp();
  const findings = checker.findings.filter(({ item, severity }) => item?.kind === 'tools' && severity !== 'info');
  for (const { severity, item, message, rule } of findings)
    printError(oneLine(`${severity} ${item?.key}: ${message} (${rule})`));
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  if (errors > 0)
    throw new CommandFailure('check_failed', `The tool list has ${errors} ${errors === 1 ? 'error' : 'errors'}.`);
}
