import { diffJson, type Json, JsonNode, stringify } from '@mcp-inspector/json';
import { shorten } from '@mcp-inspector/schema';

/** One difference between two schemas, at one place. */
export interface Difference {
  /** What happened there: "now required". */
  text: string;
  /** Something that could be sent no longer can, which breaks an input. */
  narrows?: boolean;
  /** Something that a reader could count on no longer holds, which breaks an output. */
  widens?: boolean;
}

export function sameValue(before: Json | undefined, after: Json | undefined): boolean {
  if (before === after) return true;
  if (before === undefined || after === undefined) return false;
  return diffJson(JsonNode.parse(stringify(before)), JsonNode.parse(stringify(after))).next().done === true;
}

const LONGEST_QUOTED = 40;

/** Short values are quoted. For long ones, such as descriptions, the name is all that fits on a line. */
export function describeEdit(name: string, before: Json | undefined, after: Json | undefined): string {
  const [old, fresh] = [stringify(before), stringify(after)];
  if (before === undefined) return `${name} ${shorten(fresh, LONGEST_QUOTED)} was added`;
  if (after === undefined) return `${name} ${shorten(old, LONGEST_QUOTED)} was removed`;
  const fits = Math.max(old.length, fresh.length) <= LONGEST_QUOTED;
  return fits ? `${name} changed from ${old} to ${fresh}` : `${name} changed`;
}
