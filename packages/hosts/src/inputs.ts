import type { Definition, Input } from './entry.ts';
import { referencesOf } from './launch.ts';

/** What must be asked before the entry can start, whether or not its file declares it. One that isn't declared may be a secret. */
export function inputsOf({ launch, inputs }: Definition): Input[] {
  const references = referencesOf(launch);
  const ids = new Set(references.filter(({ kind }) => kind === 'input').map(({ name }) => name));
  return [...ids].map((id) => inputs?.find((input) => input.id === id) ?? { id, password: true });
}
