import { createContext, Script } from 'node:vm';
import type { Json } from '@mcp-inspector/json';
import { type Problem, tookTooLong } from './problem.ts';
import { type ValidationOptions, validate as validateWithoutDeadline } from './validate.ts';

export type { Problem };

const DEADLINE_MS = 1000;
const context = createContext();
const script = new Script('check()');

/** As `validate`, but a check that passes its deadline is ended, and reported as `unchecked`. */
export function validate(schema: Json, value: Json, options?: ValidationOptions): Problem[] {
  context.check = (): Problem[] => validateWithoutDeadline(schema, value, options);
  try {
    // The context isolates nothing here: its timeout is the only way to interrupt a regular expression.
    return script.runInContext(context, { timeout: DEADLINE_MS });
  } catch {
    return tookTooLong();
  } finally {
    context.check = undefined;
  }
}
