import type { Json } from '@mcp-inspector/json';
import { type Problem as Breach, validate } from '@mcp-inspector/schema/validate-node';
import { formatCount } from '@mcp-inspector/target';
import type { Problem } from './rule.ts';
import type { Session } from './session.ts';

/** Validating this many takes some tens of milliseconds, which is all that a live connection can spare. */
const MAX_LIVE_VALUES = 10_000;
const MAX_REPORTED = 20;

interface Subject {
  /** The field that holds the value. */
  field: string;
  value: Json;
  /** The same with every digit, which is slower to get. */
  exact(): Json | undefined;
  /** How a message starts. */
  breach: string;
}

/** Where a value breaks its schema, or that this could not be found out in time. */
export function breachesOf(schema: Json, { field, value, exact, breach }: Subject, session: Session): Problem[] {
  const gaveUp = (evidence: string, fix: string): Problem[] => [
    { message: `"${field}" was not checked against its schema.`, evidence, fix, path: [field], severity: 'info' },
  ];
  if (!session.options.thorough && holdsMoreThan(MAX_LIVE_VALUES, value)) {
    return gaveUp(
      `It holds over ${formatCount(MAX_LIVE_VALUES)} values.`,
      'Save a recording and run mcp-inspector check on it.',
    );
  }
  const found = validate(schema, value);
  if (found[0]?.unchecked)
    return gaveUp(found[0].message, 'Try a smaller value, or simplify the schema’s patterns and references.');
  if (found.length === 0) return [];
  // Rounding a large number can break a schema that its digits satisfy.
  const confirmed = new Set(validate(schema, exact() ?? value).map(placeOf));
  return found
    .filter((each) => confirmed.has(placeOf(each)))
    .slice(0, MAX_REPORTED)
    .map(({ path, message }) => {
      const place = [field, ...path.map((step) => (typeof step === 'number' ? '*' : step))].join('.');
      return { message: `${breach} at ${place}.`, evidence: message, path: [field, ...path] };
    });
}

const placeOf = ({ path }: Breach): string => JSON.stringify(path);

function holdsMoreThan(limit: number, root: Json): boolean {
  const values = [root];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    for (const member of Array.isArray(value) ? value : Object.values(value))
      if (values.push(member) > limit) return true;
  }
  return false;
}
