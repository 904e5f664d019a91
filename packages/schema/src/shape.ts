import { asArray, asNumber, asObject, asString, isObject, type Json, type JsonObject } from '@mcp-inspector/json';
import { allowsNothing, alternatives, flatten, keywordOf, type Parts } from './alternatives.ts';
import { type Choice, choicesOf, kindsOf, type ShapeKind } from './kinds.ts';

function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}

/** One form that a value may take. What is inside it is resolved only when asked for, so recursion costs nothing. */
export class Shape {
  /** The properties that the schema names, in its order. */
  readonly keys: ReadonlySet<string>;
  readonly required: ReadonlySet<string>;
  /** How many items have a schema of their own. */
  readonly tupleLength: number;
  private readonly slots = new Map<string | number | undefined, Slot>();
  private readonly refinements = new Map<string, Shape>();

  constructor(
    readonly root: Json,
    readonly kind: ShapeKind,
    readonly parts: Parts,
    /** By their JSON text. */
    readonly choices: ReadonlyMap<string, Choice> = new Map(),
  ) {
    this.required = new Set(parts.flatMap((part) => asArray(part.required).filter((key) => typeof key === 'string')));
    this.keys = new Set([...parts.flatMap((part) => Object.keys(asObject(part.properties))), ...this.required]);
    this.tupleLength = parts.reduce((longest, part) => Math.max(longest, prefixOf(part).length), 0);
  }

  keyword(name: string): Json | undefined {
    return keywordOf(this.parts, name);
  }

  /** An object whose keys are the user's to choose, and whose values have a schema. */
  get isMap(): boolean {
    return this.member(undefined).shapes.some(({ kind }) => kind !== 'any');
  }

  /** The schema says outright that keys other than its properties are welcome. */
  get invitesKeys(): boolean {
    const others = this.keyword('additionalProperties');
    return this.isMap || (others !== undefined && !allowsNothing(others));
  }

  get maxItems(): number {
    const closed = this.parts.some((part) => allowsNothing(restOf(part)));
    return closed ? this.tupleLength : (asNumber(this.keyword('maxItems')) ?? Infinity);
  }

  /** The slot of a property. Undefined stands for any key that the schema doesn't name. */
  member(key: string | undefined): Slot {
    const named = key !== undefined && this.keys.has(key) ? key : undefined;
    return cached(this.slots, named, () => {
      const own = this.parts.flatMap(({ properties }) =>
        named !== undefined && isObject(properties) && Object.hasOwn(properties, named) ? [properties[named]] : [],
      );
      return new Slot(this.root, own.length > 0 ? own : this.parts.map(otherMembersOf));
    });
  }

  item(index: number): Slot {
    const position = Math.min(index, this.tupleLength);
    const schemas = (): (Json | undefined)[] => this.parts.map((part) => prefixOf(part)[position] ?? restOf(part));
    return cached(this.slots, position, () => new Slot(this.root, schemas()));
  }

  /** This shape where `schemas` apply too. `id` tells one such set from another. */
  refined(id: string, schemas: readonly (Json | undefined)[]): Shape {
    return cached(this.refinements, id, () => new Shape(this.root, this.kind, flatten(this.root, schemas, this.parts)));
  }
}

const prefixOf = (part: JsonObject): Json[] => asArray(part.prefixItems ?? part.items);
const restOf = (part: JsonObject): Json | undefined => (Array.isArray(part.items) ? part.additionalItems : part.items);

/** A server's pattern could hang the page, so keys are not matched here: each pattern's schema is on offer. */
function otherMembersOf(part: JsonObject): Json | undefined {
  const schemas = [...Object.values(asObject(part.patternProperties)), part.additionalProperties].filter(isObject);
  return schemas.length > 1 ? { anyOf: schemas } : schemas[0];
}

/** All that a schema allows in one place. */
export class Slot {
  /** What applies whichever shape is taken. */
  readonly parts: Parts;
  /** More than one makes a union. Null is not among them. */
  readonly shapes: readonly [Shape, ...Shape[]];
  readonly nullable: boolean;
  /** The schema allows no value at all. */
  readonly forbidden: boolean;

  constructor(root: Json, schemas: readonly (Json | undefined)[]) {
    this.parts = flatten(root, schemas);
    const shapes: Shape[] = [];
    const choices = new Map<string, Choice>();
    // Rust's SDK marks an Option in OpenAPI's way.
    let nullable = this.keyword('nullable') === true;
    for (const parts of alternatives(root, this.parts) ?? [[]]) {
      const listed = choicesOf(parts, asString(keywordOf(this.ownParts(parts), 'title')));
      for (const choice of listed ?? []) {
        if (choice.value === null) nullable = true;
        else if (choices.set(choice.text, choice).size === 1 && !shapes.some(({ kind }) => kind === 'choice')) {
          // The listed values of all branches make one list.
          shapes.push(new Shape(root, 'choice', this.parts, choices));
        }
      }
      for (const kind of listed ? [] : kindsOf(parts)) {
        if (kind === 'null') nullable = true;
        else shapes.push(new Shape(root, kind, parts));
      }
    }
    this.nullable = nullable;
    this.forbidden = shapes.length === 0 && !nullable;
    const [first = new Shape(root, nullable ? 'choice' : 'any', this.parts), ...others] = shapes;
    this.shapes = [first, ...others];
  }

  keyword(name: string): Json | undefined {
    return keywordOf(this.parts, name);
  }

  /** The parts that a branch adds to those that all branches share. */
  ownParts(parts: Parts): Parts {
    return parts.slice(this.parts.length);
  }
}

const AN_OBJECT = { type: 'object' };
const roots = new WeakMap<JsonObject, Slot>();

/** Arguments are an object, also where the schema doesn't say so. */
export function argumentsSlot(schema: Json): Slot {
  const root = asObject(schema);
  const slot = roots.get(root) ?? new Slot(root, [root, AN_OBJECT]);
  roots.set(root, slot);
  return slot;
}
