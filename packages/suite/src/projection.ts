import { embeddedJson } from '@mcp-inspector/changes/values';
import { diffJson, JsonNode, MAX_DEPTH } from '@mcp-inspector/json';
import { pathTo } from './paths.ts';

export interface Rules {
  /** What the expected value leaves out is of no concern. */
  isSubset: boolean;
  isIgnored(path: string): boolean;
}

/** Each element that is not found costs a search of the whole array. After this many, they are compared by position. */
const MOST_FAILED_SEARCHES = 10;

/**
 * The actual value as far as an expectation sees it, as JSON text: what is ignored stays as it was expected, and a
 * subset keeps to its own keys. So it is `expected.text` itself if the expectation is met. If not, it is both the other
 * side of the diff and the expectation to accept.
 */
export function project(expected: JsonNode, actual: JsonNode, rules: Rules, path = '', depth = 0): string {
  if (expected.text === actual.text || (depth > 0 && rules.isIgnored(path))) return expected.text;
  if (depth >= MAX_DEPTH) return actual.text;
  if (actual.kind === 'string') return projectString(expected, actual, rules, path, depth);
  if (expected.kind !== actual.kind || !actual.isContainer) return actual.text;
  const inner: Inner = (old, fresh) => project(old, fresh, rules, pathTo(path, fresh.key), depth + 1);
  const isSearch = rules.isSubset && actual.kind === 'array';
  const members = isSearch ? foundInOrder(expected, actual, inner) : pairedByKey(expected, actual, rules, path, inner);
  const old = byKey(expected);
  if (members.length === old.size && members.every(([key, text]) => old.get(key)?.text === text)) return expected.text;
  return actual.kind === 'array'
    ? `[${members.map(([, text]) => text).join(',')}]`
    : `{${members.map(([key, text]) => `${JSON.stringify(key)}:${text}`).join(',')}}`;
}

type Inner = (expected: JsonNode, actual: JsonNode) => string;
type Members = [key: JsonNode['key'], text: string][];

const byKey = ({ children }: JsonNode): Map<JsonNode['key'], JsonNode> =>
  new Map(children.map((child) => [child.key, child]));

/** A string that holds JSON is compared as JSON. For a block's text, the expectation may spell that JSON out. */
function projectString(expected: JsonNode, actual: JsonNode, rules: Rules, path: string, depth: number): string {
  if (expected.string() === actual.string()) return expected.text;
  const isSpeltOut = expected.isContainer && actual.key === 'text';
  const old = isSpeltOut ? expected : embeddedJson(expected);
  const fresh = old && embeddedJson(actual);
  if (!old || !fresh) return actual.text;
  const seen = project(old, fresh, rules, path, depth + 1);
  if (seen === old.text) return expected.text;
  return isSpeltOut ? seen : JSON.stringify(seen);
}

function pairedByKey(expected: JsonNode, actual: JsonNode, rules: Rules, path: string, inner: Inner): Members {
  const [old, fresh] = [byKey(expected), byKey(actual)];
  const keys = [...new Set([...old.keys(), ...(rules.isSubset ? [] : fresh.keys())])];
  const isIgnored = (key: JsonNode['key']): boolean => rules.isIgnored(pathTo(path, key));
  // An array has no gaps, so its added or missing elements are overlooked all together or not at all.
  const mayOverlook = actual.kind === 'object' || keys.slice(Math.min(old.size, fresh.size)).every(isIgnored);
  const members: Members = [];
  for (const key of keys) {
    const [before, after] = [old.get(key), fresh.get(key)];
    const alone = mayOverlook && isIgnored(key) ? before : after;
    const text = before && after ? inner(before, after) : alone?.text;
    if (text !== undefined) members.push([key, text]);
  }
  return members;
}

/** The elements of a subset must all be there in their order, with any others between them. */
function foundInOrder(expected: JsonNode, actual: JsonNode, inner: Inner): Members {
  const elements = actual.children;
  const members: Members = [];
  let [next, failedSearches] = [0, 0];
  const search = (wanted: JsonNode | undefined, end: number): number => {
    for (let at = next; wanted && at < end; at++)
      if (inner(wanted, elements[at] as JsonNode) === wanted.text) return at;
    return end;
  };
  for (const [position, wanted] of expected.children.entries()) {
    const end = failedSearches < MOST_FAILED_SEARCHES ? elements.length : Math.min(next + 1, elements.length);
    const at = search(wanted, end);
    if (at === end) failedSearches++;
    // One that was not found is shown against the most like it, of those before what the following one expects.
    const found =
      at < end
        ? elements[at]
        : mostLike(wanted, elements.slice(next, search(expected.children[position + 1], end)), inner);
    if (!found) continue;
    members.push([members.length, inner(wanted, found)]);
    next = Number(found.key) + 1;
  }
  return members;
}

function mostLike(wanted: JsonNode, candidates: readonly JsonNode[], inner: Inner): JsonNode | undefined {
  let [best, leastChange] = [undefined as JsonNode | undefined, Infinity];
  for (const candidate of candidates) {
    // By length, so that a changed id weighs more than a changed flag.
    let change = 0;
    for (const { before } of diffJson(wanted, JsonNode.parse(inner(wanted, candidate))))
      change += before?.text.length ?? 1;
    if (change < leastChange) [best, leastChange] = [candidate, change];
  }
  return best;
}
