import type { Check, Checking } from './check.ts';
import { commandWithArguments, inheritedEnvironment, relativePaths } from './command.ts';
import { ignoredFields, literalSecrets, serverName, timeoutUnit, whitespace } from './values.ts';
import { foreignVariables, unresolvedReferences } from './variables.ts';

const CHECKS: Check[] = [
  serverName,
  commandWithArguments,
  foreignVariables,
  unresolvedReferences,
  relativePaths,
  inheritedEnvironment,
  ignoredFields,
  timeoutUnit,
  literalSecrets,
  whitespace,
];

export function checkDefinition(checking: Checking): void {
  for (const check of CHECKS) check(checking);
}
