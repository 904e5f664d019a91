import { validate as evaluate } from '@cfworker/json-schema';
import { asObject, type Json, type JsonObject, type JsonPath } from '@mcp-inspector/json';
import { pathLabel } from '../describe.ts';
import { type Failure, failuresIn, isMismatch } from './failures.ts';
import { complaint, expectation } from './messages.ts';
import { Ranks } from './numbers.ts';
import { PreparedSchema } from './prepare.ts';
import { type Problem, unchecked } from './problem.ts';

export type { Problem };

export interface ValidationOptions {
  /** JSON Schema makes `format` a mere annotation unless it is asked for. */
  formats?: boolean;
}

/**
 * The ways in which a value breaks a schema. It never throws and never fetches, but a server's pattern can keep it
 * busy for ever: call it in a worker that can be ended, or through `validate-node`.
 */
export function validate(schema: Json, value: Json, { formats = false }: ValidationOptions = {}): Problem[] {
  // Collecting some 100,000 errors overflows the validator's stack. Stopping at the first still gives a verdict.
  for (const stopsAtFirst of [false, true]) {
    try {
      const ranks = new Ranks(schema, value);
      const prepared = new PreparedSchema(schema, ranks, formats);
      const { errors } = evaluate(ranks.apply(value), prepared.root, '2020-12', prepared.lookup, stopsAtFirst);
      return problemsFrom(failuresIn(errors, prepared), value);
    } catch {}
  }
  return unchecked('the schema refers to itself without end, or the value is nested too deeply.');
}

function problemsFrom(failures: Failure[], root: Json): Problem[] {
  const places = new Map<string, Failure[]>();
  for (const failure of failures) {
    const place = JSON.stringify([failure.ofKey, failure.steps]);
    const here = places.get(place) ?? [];
    here.push(failure);
    places.set(place, here);
  }
  return [...places.values()].flatMap((here) => {
    const { steps, ofKey } = here[0] as Failure;
    const { path, value } = locate(root, steps);
    const name = path.length === 0 ? 'The value' : `${ofKey ? 'The key ' : ''}${pathLabel(path)}`;
    const sentences = complaints(here, ofKey ? String(steps.at(-1)) : value);
    return [...new Set(sentences)].map((rest) => ({ path, message: `${name} ${rest}` }));
  });
}

/** A value of the wrong sort gets one message, however many keywords it breaks. */
function complaints(failures: Failure[], value: Json): string[] {
  const mismatches = failures.filter(isMismatch);
  // A list of values says more than their type.
  const listing = new Set(mismatches.filter(({ keyword }) => keyword !== 'type').map(({ source }) => source));
  const telling = mismatches.filter(({ keyword, source }) => keyword !== 'type' || !listing.has(source));
  if (telling.length > 0) return [expectation(telling, value)];
  return failures.map(({ keyword, source }) =>
    keyword === 'required' ? 'is required' : complaint(keyword, asObject(source)),
  );
}

function locate(root: Json, steps: string[]): { path: JsonPath; value: Json } {
  let value = root;
  const path = steps.map((step) => {
    const key = Array.isArray(value) ? Number(step) : step;
    value = (value as JsonObject)[step] ?? null;
    return key;
  });
  return { path, value };
}
