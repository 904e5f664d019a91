import { LOG_LEVELS } from '@mcp-inspector/target';
import { ROW_KINDS } from '../log-index.ts';
import { STATUSES } from '../status.ts';

/** The fields of the filter language, with what the page hints at. */
export const FILTER_FIELDS = {
  method: { about: 'part of the method', values: ['tools/call', 'resources/read', 'prompts/get', 'notifications/'] },
  name: { about: 'part of the tool, prompt or URI', values: [] },
  kind: { about: 'the kind of entry', values: [...ROW_KINDS, 'finding', 'probe'] },
  status: { about: 'how a request ended, or an HTTP status', values: ['error', ...STATUSES] },
  dir: { about: 'to the server (out) or from it (in)', values: ['out', 'in'] },
  level: { about: 'log messages at this level or above', values: LOG_LEVELS },
  slower: { about: 'requests that took longer than this', values: ['100ms', '1s'] },
  call: { about: 'all that happened during the call at this entry', values: [] },
} satisfies Record<string, { about: string; values: readonly string[] }>;

export type FilterField = keyof typeof FILTER_FIELDS;

export interface Term {
  /** Absent for text to search for. */
  field?: FilterField;
  /** A field's values are alternatives: `kind:stderr,stray`. */
  values: string[];
  negated: boolean;
}

export interface Filter {
  terms: Term[];
  /** Why a term was left out. */
  problem?: string;
}

const TERM = /(-(?=\S))?(?:([a-z]+):)?(?:"((?:\\"|[^"])*)"?(?=\s|$)|(\S*))/g;
const DURATION = /^(\d+(?:\.\d+)?)(ms|s)?$/;

export function parseFilter(text: string): Filter {
  const filter: Filter = { terms: [] };
  for (const [, minus, name, quoted, bare] of text.matchAll(TERM)) {
    const value = quoted?.replaceAll('\\"', '"') ?? bare ?? '';
    const negated = minus !== undefined;
    if (name === undefined || !Object.hasOwn(FILTER_FIELDS, name)) {
      // `note://7` is a word, not a field.
      const words = name === undefined ? value : `${name}:${value}`;
      if (words) filter.terms.push({ values: [words], negated });
      continue;
    }
    const field = name as FilterField;
    const values = (quoted === undefined ? value.split(',') : [value])
      .filter(Boolean)
      .map((each) => each.toLowerCase());
    const problem = values.map((each) => problemWith(field, each)).find(Boolean);
    if (problem) filter.problem ??= problem;
    else if (values.length > 0) filter.terms.push({ field, values, negated });
  }
  return filter;
}

function problemWith(field: FilterField, value: string): string | undefined {
  if (field === 'method' || field === 'name' || (field === 'status' && /^\d{3}$/.test(value))) return undefined;
  if (field === 'slower') return DURATION.test(value) ? undefined : 'slower: takes a time, such as 250ms or 2s.';
  if (field === 'call') return /^\d+$/.test(value) ? undefined : "call: takes the number of a request's entry.";
  const known: readonly string[] = FILTER_FIELDS[field].values;
  return known.includes(value) ? undefined : `${field}: takes ${known.join(', ')}.`;
}

export function millisecondsOf(duration: string): number {
  const [, amount, unit] = DURATION.exec(duration) ?? [];
  return Number(amount) * (unit === 's' ? 1000 : 1);
}
