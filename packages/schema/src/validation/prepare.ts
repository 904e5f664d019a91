import type { Schema } from '@cfworker/json-schema';
import { asArray, asNumber, asObject, asString, isObject, type Json, type JsonObject } from '@mcp-inspector/json';
import { referenceOf, referenceTarget } from '../references.ts';
import { isNumber, type Ranks } from './numbers.ts';

const ONE_SCHEMA = [
  'not',
  'if',
  'then',
  'else',
  'contains',
  'propertyNames',
  'additionalProperties',
  'unevaluatedProperties',
  'unevaluatedItems',
];
const COUNTS = ['Length', 'Items', 'Properties', 'Contains'].flatMap((suffix) => [`min${suffix}`, `max${suffix}`]);
const TYPES: unknown[] = ['string', 'integer', 'number', 'boolean', 'array', 'object', 'null'];
const BOUNDS = [
  ['minimum', 'exclusiveMinimum'],
  ['maximum', 'exclusiveMaximum'],
] as const;

/**
 * A schema rewritten for the validator: in draft 2020-12, with ranks for numbers, and with references that need no
 * lookup by URI. Whatever is malformed is left out, so that one bad keyword doesn't keep the rest from being checked.
 */
export class PreparedSchema {
  readonly root: Schema;
  /** The targets of references, by the names that `$ref` now gives them. */
  readonly lookup: Record<string, Schema> = Object.create(null);
  /** What each rewritten schema was made from, for messages. */
  readonly sources = new Map<Schema, Json>();
  /** Something was left out, so a schema may match more than it should. */
  isLax = false;
  private readonly names = new Map<Json, string>();
  private readonly ignoresRefSiblings: boolean;

  constructor(
    private readonly source: Json,
    private readonly ranks: Ranks,
    private readonly formats: boolean,
  ) {
    this.ignoresRefSiblings = /draft-0[467]/.test(asString(asObject(source).$schema) ?? '');
    this.root = this.rewrite(source);
    for (const [target, name] of this.names) this.lookup[name] = this.rewrite(target);
  }

  private rewrite(source: Json | undefined): Schema {
    const schema: Schema = source === false ? { not: {} } : {};
    this.sources.set(schema, source ?? true);
    if (!isObject(source)) return schema;
    if (referenceOf(source) !== undefined) {
      this.addReference(source, schema);
      if (this.ignoresRefSiblings) return schema;
    }
    this.addApplicators(source, schema);
    this.addAssertions(source, schema);
    this.addProperties(source, schema);
    return schema;
  }

  private addReference(source: JsonObject, schema: Schema): void {
    const target = referenceTarget(this.source, source);
    if (target === undefined) {
      this.isLax = true;
      return;
    }
    schema.$ref = this.names.get(target) ?? `target-${this.names.size}`;
    this.names.set(target, schema.$ref);
  }

  private addApplicators(source: JsonObject, schema: Schema): void {
    const tuple = Array.isArray(source.items);
    const lists = {
      allOf: source.allOf,
      anyOf: source.anyOf,
      oneOf: source.oneOf,
      prefixItems: tuple ? source.items : source.prefixItems,
    };
    for (const [keyword, list] of Object.entries(lists)) {
      if (asArray(list).length > 0) schema[keyword] = asArray(list).map((each) => this.rewrite(each));
    }
    const singles = { ...source, items: tuple ? source.additionalItems : source.items } as JsonObject;
    for (const keyword of [...ONE_SCHEMA, 'items']) {
      const single = singles[keyword];
      if (isObject(single) || typeof single === 'boolean') schema[keyword] = this.rewrite(single);
    }
  }

  private addAssertions(source: JsonObject, schema: Schema): void {
    const types = [source.type].flat();
    if (types.length > 0 && types.every((type) => TYPES.includes(type))) schema.type = types as Schema['type'];
    if (source.const !== undefined) schema.const = this.ranks.apply(source.const);
    if (Array.isArray(source.enum)) schema.enum = this.ranks.apply(source.enum) as unknown[];
    for (const keyword of COUNTS) schema[keyword] = asNumber(source[keyword]);
    for (const [inclusive, exclusive] of BOUNDS) {
      const [bound, strictBound] = [source[inclusive], source[exclusive]];
      // Draft 4 and OpenAPI make a bound exclusive with a flag.
      if (isNumber(bound)) schema[strictBound === true ? exclusive : inclusive] = this.ranks.apply(bound) as number;
      if (isNumber(strictBound)) schema[exclusive] = this.ranks.apply(strictBound) as number;
    }
    if (isNumber(source.multipleOf) && Number(source.multipleOf) > 0) {
      const multiples: Schema = { not: { enum: this.ranks.nonMultiples(source.multipleOf) } };
      this.sources.set(multiples, { multipleOf: source.multipleOf });
      schema.allOf = [...(schema.allOf ?? []), multiples];
    }
    schema.uniqueItems = source.uniqueItems === true;
    if (typeof source.pattern === 'string' && this.compiles(source.pattern)) schema.pattern = source.pattern;
    if (this.formats && typeof source.format === 'string' && !(source.format in {})) schema.format = source.format;
  }

  private addProperties(source: JsonObject, schema: Schema): void {
    const rewriteAll = (entries: [string, Json][]): Record<string, Schema> | undefined =>
      entries.length > 0 ? Object.fromEntries(entries.map(([key, each]) => [key, this.rewrite(each)])) : undefined;
    const entries = (keyword: string): [string, Json][] => Object.entries(asObject(source[keyword]));
    if (Array.isArray(source.required)) schema.required = source.required.filter((key) => typeof key === 'string');
    schema.properties = rewriteAll(entries('properties'));
    const patterns = entries('patternProperties').filter(([pattern]) => this.compiles(pattern));
    schema.patternProperties = rewriteAll(patterns);
    if (patterns.length < entries('patternProperties').length) schema.additionalProperties = {};
    const dependencies = ['dependencies', 'dependentRequired', 'dependentSchemas'].flatMap(entries);
    for (const [key, then] of dependencies) {
      const dependentSchemas = rewriteAll([[key, Array.isArray(then) ? { required: then } : then]]);
      schema.allOf ??= [];
      schema.allOf.push(Object.assign(this.rewrite(true), { dependentSchemas }));
    }
  }

  /** Python and Go accept patterns that JavaScript doesn't. */
  private compiles(pattern: string): boolean {
    try {
      return Boolean(new RegExp(pattern, 'u'));
    } catch {
      this.isLax = true;
      return false;
    }
  }
}
