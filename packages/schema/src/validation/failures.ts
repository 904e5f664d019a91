import type { OutputUnit, Schema } from '@cfworker/json-schema';
import type { Json } from '@mcp-inspector/json';
import { pointerSteps } from '../references.ts';
import type { PreparedSchema } from './prepare.ts';

export interface Failure {
  keyword: string;
  /** Where in the value. For `required`, the key that is missing. */
  steps: string[];
  /** The schema that holds the keyword, as the server wrote it. */
  source: Json;
  /** The key broke `propertyNames`; its value is not at fault. */
  ofKey: boolean;
}

/** Their errors only announce the errors that follow. */
const HEADINGS = /^(\$ref|allOf|if|dependentSchemas|propertyNames|.*[pP]roperties|items|prefixItems|unevaluatedItems)$/;
const isHeading = (keyword: string): boolean => HEADINGS.test(keyword) && !/^(min|max)/.test(keyword);

/** The value is of the wrong sort altogether. */
export const isMismatch = ({ keyword }: Failure): boolean =>
  keyword === 'type' || keyword === 'const' || keyword === 'enum';

/** Cuts the validator's flat list of errors down to the failures that the user can act on. */
export function failuresIn(errors: OutputUnit[], prepared: PreparedSchema): Failure[] {
  const failures: Failure[] = [];
  for (let at = 0; at < errors.length; ) {
    const error = errors[at++] as OutputUnit;
    const { keyword, keywordLocation } = error;
    if (isHeading(keyword)) continue;
    const start = at;
    while (errors[at]?.keywordLocation.startsWith(`${keywordLocation}/`)) at++;
    const noBranchFits = keyword === 'anyOf' || (keyword === 'oneOf' && error.error.includes('(0 matches)'));
    if (noBranchFits) for (const each of closestBranch(error, errors.slice(start, at), prepared)) failures.push(each);
    else if (!isDoubtful(error, prepared)) failures.push(failureOf(error, prepared));
  }
  return failures;
}

/** These fail when a schema matches, which one with a part left out does too easily. */
function isDoubtful(error: OutputUnit, prepared: PreparedSchema): boolean {
  if (!prepared.isLax) return false;
  const { source } = failureOf(error, prepared);
  return error.keyword === 'oneOf' || (error.keyword === 'not' && Object.hasOwn(Object(source), 'not'));
}

function failureOf(
  { keyword, keywordLocation, instanceLocation, error }: OutputUnit,
  prepared: PreparedSchema,
): Failure {
  let schema: Schema = prepared.root;
  let ofKey = false;
  for (const step of pointerSteps(keywordLocation).slice(0, -1)) {
    const isKeyword = prepared.sources.has(schema);
    ofKey ||= isKeyword && step === 'propertyNames';
    schema = isKeyword && step === '$ref' ? prepared.lookup[schema.$ref as string] : schema[step];
  }
  const steps = pointerSteps(instanceLocation);
  if (keyword === 'required') steps.push(error.slice(error.indexOf('"') + 1, error.lastIndexOf('"')));
  return { keyword, steps, source: prepared.sources.get(schema) ?? true, ofKey };
}

/** The failures of the branch that the value was meant for. If its type or tag fits none, what they would have taken. */
function closestBranch(union: OutputUnit, errors: OutputUnit[], prepared: PreparedSchema): Failure[] {
  const groups = new Map<number, OutputUnit[]>();
  for (const error of errors) {
    const index = Number.parseInt(error.keywordLocation.slice(union.keywordLocation.length + 1), 10);
    const group = groups.get(index) ?? [];
    group.push(error);
    groups.set(index, group);
  }
  const depth = pointerSteps(union.instanceLocation).length;
  const branches = [...groups.values()].map((group) => failuresIn(group, prepared));
  const wrongSort = (failure: Failure): boolean => isMismatch(failure) && failure.steps.length === depth;
  const rightSort = branches.filter((failures) => !failures.some(wrongSort));
  if (rightSort.length === 0) return branches.flatMap((failures) => failures.filter(wrongSort));

  const wrongTag = (failure: Failure): boolean =>
    failure.steps.length === depth + 1 && (failure.keyword === 'const' || failure.keyword === 'enum');
  const sharedTag = rightSort[0]?.find(
    (tag) =>
      wrongTag(tag) && rightSort.every((failures) => failures.some((each) => wrongTag(each) && samePlace(each, tag))),
  );
  if (sharedTag && rightSort.length > 1)
    return rightSort.flat().filter((each) => wrongTag(each) && samePlace(each, sharedTag));
  const weight = (failure: Failure): number =>
    wrongTag(failure) ? 100 : failure.steps.length > depth + 1 ? 0.1 : failure.keyword === 'required' ? 1.5 : 1;
  const distance = (failures: Failure[]): number => failures.reduce((sum, failure) => sum + weight(failure), 0);
  return rightSort.reduce((best, failures) => (distance(failures) < distance(best) ? failures : best));
}

const samePlace = (a: Failure, b: Failure): boolean => a.steps.at(-1) === b.steps.at(-1);
