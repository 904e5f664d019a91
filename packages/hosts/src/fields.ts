import { isObject, type Json, type JsonObject } from '@mcp-inspector/json';
import type { Report } from './entry.ts';
import { mapValues } from './launch.ts';

/** An entry that can't be made into something to start. */
export class InvalidEntry extends Error {
  constructor(
    message: string,
    readonly fix: string,
    readonly field?: string,
  ) {
    super(message);
  }
}

/** Typed access to the fields of one entry. It remembers which were asked for. Null counts as absent. */
export class Fields {
  private readonly asked = new Set<string>();
  private readonly children: Fields[] = [];

  constructor(
    private readonly values: JsonObject,
    private readonly report: Report,
    private readonly prefix = '',
  ) {}

  any(key: string): Json | undefined {
    this.asked.add(key);
    return this.values[key] ?? undefined;
  }

  string(key: string): string | undefined {
    return this.typed(key, 'a string', (value) => typeof value === 'string');
  }

  number(key: string): number | undefined {
    return this.typed(key, 'a number', (value) => typeof value === 'number');
  }

  list(key: string): Json[] | undefined {
    return this.typed(key, 'an array', Array.isArray);
  }

  strings(key: string): string[] | undefined {
    return this.list(key)?.map((item, index) => this.asText(item, `${key}.${index}`));
  }

  map(key: string): Record<string, string> | undefined {
    const values = this.typed(key, 'an object', isObject);
    return values && mapValues(values, (value, name) => this.asText(value, `${key}.${name}`));
  }

  object(key: string): Fields | undefined {
    const values = this.typed(key, 'an object', isObject);
    if (!values) return undefined;
    const child = new Fields(values, this.report, `${this.prefix}${key}.`);
    this.children.push(child);
    return child;
  }

  unread(): string[] {
    const own = Object.keys(this.values).filter((key) => !this.asked.has(key));
    return [...own.map((key) => this.prefix + key), ...this.children.flatMap((child) => child.unread())];
  }

  private typed<Value extends Json>(key: string, kind: string, is: (value: Json) => value is Value): Value | undefined {
    const value = this.any(key);
    if (value === undefined || is(value)) return value;
    const field = this.prefix + key;
    throw new InvalidEntry(`"${field}" is not ${kind}.`, `Write it as ${kind}.`, field);
  }

  private asText(value: Json, key: string): string {
    if (typeof value === 'string') return value;
    const field = this.prefix + key;
    const [message, fix] = [`"${field}" is not a string.`, 'Put the value in double quotes.'];
    // Any other number may have lost digits in parsing.
    if (typeof value !== 'boolean' && !Number.isSafeInteger(value)) throw new InvalidEntry(message, fix, field);
    this.report({ id: 'config-value-type', message, fix, field });
    return String(value);
  }
}
