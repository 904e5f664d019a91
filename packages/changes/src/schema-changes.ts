import type { Json, JsonObject } from '@mcp-inspector/json';
import { listSome, type Shape, Slot, shorten, typeLabel } from '@mcp-inspector/schema';
import { boundDifferences } from './bounds.ts';
import type { Difference } from './difference.ts';
import { coverage } from './forms.ts';
import { keywordDifferences } from './keywords.ts';

export interface SchemaChange extends Difference {
  /** As in `order.items[].sku`. Empty for the whole value. */
  path: string;
}

interface Place {
  path: string;
  /** Set under a branch of a union that was compared with its nearest match for one direction's sake. */
  only?: 'narrows' | 'widens';
}

const MAX_PATH_LENGTH = 200;

const inside = (place: Place, step: string): Place => ({
  ...place,
  path: shorten(place.path && step !== '[]' ? `${place.path}.${step}` : place.path + step, MAX_PATH_LENGTH),
});

const isClosed = (shape: Shape): boolean =>
  shape.parts.some((part) => part.additionalProperties === false || part.unevaluatedProperties === false);

const MEMBER_KEYWORDS = [
  'properties',
  'required',
  'additionalProperties',
  'patternProperties',
  'unevaluatedProperties',
];
const memberParts = (shape: Shape): JsonObject[] =>
  shape.parts.filter((part) => MEMBER_KEYWORDS.some((keyword) => keyword in part));

/**
 * Walks two schemas side by side, breadth first. Each pair of definitions is compared once, where it is first reached,
 * so neither a cycle nor a definition that is used in many places multiplies the work.
 */
class Comparison {
  readonly changes: SchemaChange[] = [];
  private readonly pending: [Slot, Slot, Place][] = [];
  private readonly seen = new Set<string>();
  private readonly ids = new Map<JsonObject, number>();

  constructor(before: Json, after: Json) {
    this.pending.push([new Slot(before, [before]), new Slot(after, [after]), { path: '' }]);
    for (const [old, fresh, place] of this.pending) {
      if (this.isFirstVisit(`slot ${place.only}`, old.parts, fresh.parts)) this.compareSlots(old, fresh, place);
    }
  }

  private isFirstVisit(purpose: string, ...sides: (readonly JsonObject[])[]): boolean {
    for (const part of sides.flat()) if (!this.ids.has(part)) this.ids.set(part, this.ids.size);
    const key = [purpose, ...sides.map((parts) => parts.map((part) => this.ids.get(part)))].join(' ');
    return !this.seen.has(key) && !!this.seen.add(key);
  }

  private report({ path, only }: Place, difference: Difference): void {
    if (!only) this.changes.push({ path, ...difference });
    else if (difference[only]) this.changes.push({ path, text: difference.text, [only]: true });
  }

  private compareSlots(before: Slot, after: Slot, place: Place): void {
    const [kept, taken] = [coverage(before, after), coverage(after, before)];
    const [narrows, widens] = [kept.missing.length > 0, taken.missing.length > 0];
    const [old, fresh] = narrows || widens ? [typeLabel(before), typeLabel(after)] : [];
    if (old !== fresh && !(kept.pairs.size > 0 && /enum|const|object/.test(`${old}${fresh}`))) {
      const text = `type changed from ${typeLabel(before, true)} to ${typeLabel(after, true)}`;
      this.report(place, { text, narrows, widens });
    } else {
      if (narrows) this.report(place, { text: `no longer allows ${listSome(kept.missing, ', ')}`, narrows });
      if (widens) this.report(place, { text: `now allows ${listSome(taken.missing, ', ')}`, widens });
    }
    for (const [shape, partner] of kept.pairs) {
      const mutual = taken.pairs.get(partner) === shape;
      if (mutual) taken.pairs.delete(partner);
      if (mutual || place.only !== 'widens') {
        this.compareShapes(shape, partner, mutual ? place : { ...place, only: 'narrows' });
      }
    }
    if (place.only === 'narrows') return;
    for (const [shape, partner] of taken.pairs) this.compareShapes(partner, shape, { ...place, only: 'widens' });
  }

  private compareShapes(before: Shape, after: Shape, place: Place): void {
    for (const difference of boundDifferences(before, after)) this.report(place, difference);
    for (const difference of keywordDifferences(before, after)) this.report(place, difference);
    if (after.kind === 'array') this.compareItems(before, after, place);
    if (
      after.kind === 'object' &&
      this.isFirstVisit(`members ${place.only}`, memberParts(before), memberParts(after))
    ) {
      this.compareMembers(before, after, place);
    }
  }

  private compareItems(before: Shape, after: Shape, place: Place): void {
    const named = Math.max(before.tupleLength, after.tupleLength);
    for (let index = 0; index <= named && index < Math.min(before.maxItems, after.maxItems); index++) {
      this.pending.push([before.item(index), after.item(index), inside(place, index < named ? `${index}` : '[]')]);
    }
  }

  private compareMembers(before: Shape, after: Shape, place: Place): void {
    const [wasClosed, closed] = [isClosed(before), isClosed(after)];
    for (const key of new Set([...before.keys, ...after.keys])) {
      const member = inside(place, key);
      const [wasRequired, required] = [before.required.has(key), after.required.has(key)];
      if (!after.keys.has(key)) {
        this.report(member, { text: 'removed', narrows: closed, widens: true });
      } else if (!before.keys.has(key)) {
        this.report(member, { text: required ? 'added, and required' : 'added', narrows: required });
      } else {
        if (required && !wasRequired) this.report(member, { text: 'now required', narrows: true });
        if (wasRequired && !required) this.report(member, { text: 'no longer required', widens: true });
        this.pending.push([before.member(key), after.member(key), member]);
      }
    }
    if (closed !== wasClosed) {
      this.report(place, { text: `${closed ? 'no longer' : 'now'} allows other keys`, narrows: closed });
    } else if (before.isMap || after.isMap) {
      this.pending.push([before.member(undefined), after.member(undefined), inside(place, '*')]);
    }
  }
}

/** The differences in what two schemas mean, wherever each keeps its definitions and however it orders its keys. */
export const schemaChanges = (before: Json, after: Json): SchemaChange[] => new Comparison(before, after).changes;
