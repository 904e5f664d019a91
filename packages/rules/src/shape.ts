import { isObject, type JsonPath } from '@mcp-inspector/json';
import type { Revision } from '@mcp-inspector/target';
import type { Report } from './rule.ts';

/** Checks a value from `JSON.parse`, which is undefined if it is missing. */
export type Shape = (value: unknown, walk: Walk) => void;

export class Walk {
  private readonly path: (string | number)[];

  constructor(
    readonly revision: Revision,
    private readonly report: Report,
    /** What the value is called when it is itself at fault. */
    private readonly name: string,
    path: JsonPath = [],
  ) {
    this.path = [...path];
  }

  into(step: string | number, value: unknown, shape: Shape): void {
    this.path.push(step);
    shape(value, this);
    this.path.pop();
  }

  expected(what: string, value: unknown): void {
    const field = this.path.findLast((step) => typeof step === 'string');
    const subject =
      field === undefined ? this.name : `${typeof this.path.at(-1) === 'number' ? 'An entry of ' : ''}"${field}"`;
    const message = `${subject} is ${value === undefined ? 'missing' : describeType(value)}; it must be ${what}.`;
    const fix =
      value === null
        ? 'Give it a value, or leave an optional field out instead of sending null (in Pydantic, exclude_none=True).'
        : undefined;
    this.report({ message, fix, path: [...this.path] });
  }
}

export function describeType(value: unknown): string {
  if (value === null) return 'null';
  if (typeof value === 'string') return value.length <= 24 ? `the string ${JSON.stringify(value)}` : 'a string';
  if (typeof value === 'number') return `the number ${value}`;
  if (typeof value === 'object') return Array.isArray(value) ? 'an array' : 'an object';
  return String(value);
}

export const satisfying =
  (what: string, test: (value: unknown) => boolean): Shape =>
  (value, walk) => {
    if (!test(value)) walk.expected(what, value);
  };

export const string = satisfying('a string', (value) => typeof value === 'string');
export const number = satisfying('a number', (value) => typeof value === 'number');
export const integer = satisfying('an integer', Number.isInteger);
export const boolean = satisfying('true or false', (value) => typeof value === 'boolean');
export const anyObject = satisfying('an object', isObject);
export const anyValue = satisfying('present', (value) => value !== undefined);

export const oneOf = (...choices: readonly string[]): Shape =>
  satisfying(choices.map((choice) => `"${choice}"`).join(' or '), (value) => choices.includes(value as string));

export const array =
  (element: Shape): Shape =>
  (value, walk) => {
    if (!Array.isArray(value)) return walk.expected('an array', value);
    for (let index = 0; index < value.length; index++) walk.into(index, value[index], element);
  };

export const mapOf =
  (member: Shape): Shape =>
  (value, walk) => {
    if (!isObject(value)) return walk.expected('an object', value);
    for (const key of Object.keys(value)) walk.into(key, value[key], member);
  };

/** A key that ends in `?` is optional. Fields that are not named may hold anything. */
export function object(fields: Record<string, Shape>): Shape {
  const members = Object.entries(fields).map(([key, shape]) => ({
    key: key.replace(/\?$/, ''),
    optional: key.endsWith('?'),
    shape,
  }));
  return (value, walk) => {
    if (!isObject(value)) return walk.expected('an object', value);
    for (const { key, optional, shape } of members) if (!optional || key in value) walk.into(key, value[key], shape);
  };
}

/** One shape from a revision on, and another, or none, before it. */
export const since =
  (revision: Revision, shape: Shape | undefined, before?: Shape): Shape =>
  (value, walk) =>
    (walk.revision >= revision ? shape : before)?.(value, walk);
