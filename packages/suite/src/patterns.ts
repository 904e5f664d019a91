import { createContext, Script } from 'node:vm';
import { embeddedJson } from '@mcp-inspector/changes/values';
import { type JsonNode, MAX_DEPTH } from '@mcp-inspector/json';
import { pathMatcher, pathTo } from './paths.ts';

const DEADLINE_MS = 1000;
const LONGEST_QUOTED = 200;

type Place = [path: string, value: JsonNode];

/** Every value inside this one, also in strings that hold JSON. */
function placesIn(root: JsonNode): Place[] {
  const places: [...Place, depth: number][] = [['', root, 0]];
  for (const [path, value, depth] of places) {
    for (const child of depth < MAX_DEPTH ? (embeddedJson(value) ?? value).children : []) {
      places.push([pathTo(path, child.key), child, depth + 1]);
    }
  }
  return places.slice(1).map(([path, value]) => [path, value]);
}

const context = createContext();
const script = new Script('search()');

/** The context isolates nothing: its timeout is the only way to interrupt a regular expression. */
function firstMismatch(pattern: RegExp, places: Place[]): Place | undefined {
  context.search = (): Place | undefined => places.find(([, value]) => !pattern.test(value.string() ?? value.text));
  try {
    return script.runInContext(context, { timeout: DEADLINE_MS });
  } finally {
    context.search = undefined;
  }
}

/** One sentence for each pattern that the value fails. A path that leads nowhere fails its pattern. */
export function patternProblems(patterns: ReadonlyMap<string, RegExp>, actual: JsonNode): string[] {
  const all = patterns.size > 0 ? placesIn(actual) : [];
  return [...patterns].flatMap(([glob, pattern]) => {
    const matches = pathMatcher([glob]);
    const places = all.filter(([path]) => matches(path));
    if (places.length === 0) return `There is nothing at ${glob} to match ${pattern}.`;
    try {
      const [path, value] = firstMismatch(pattern, places) ?? [];
      if (!value) return [];
      const cut = value.text.length > LONGEST_QUOTED ? '…' : '';
      return `${path} is ${value.text.slice(0, LONGEST_QUOTED)}${cut}, which does not match ${pattern}.`;
    } catch {
      return `The pattern ${pattern} took more than ${DEADLINE_MS / 1000} s on ${glob}. Make it simpler.`;
    }
  });
}
