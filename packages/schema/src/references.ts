import { asString, isObject, type Json, type JsonObject } from '@mcp-inspector/json';

const ROOT_URI = 'schema://root/';
const DATA_KEYWORDS = new Set(['const', 'enum', 'default', 'examples']);
/** Their keys are names, which may well be spelt `default` or `$id`. */
const NAME_MAPS = new Set(['properties', 'patternProperties', 'dependentSchemas', '$defs', 'definitions']);

interface Index {
  bases: Map<JsonObject, string>;
  targets: Map<string, Json>;
}

const indexes = new WeakMap<JsonObject, Index>();

export const referenceOf = (schema: JsonObject): string | undefined =>
  asString(schema.$ref ?? schema.$dynamicRef ?? schema.$recursiveRef);

/** What `holder` refers to inside `root`. Nothing is fetched: a reference to elsewhere has no target. */
export function referenceTarget(root: Json, holder: JsonObject): Json | undefined {
  const reference = referenceOf(holder);
  if (reference === undefined || !isObject(root)) return undefined;
  const index = indexes.get(root) ?? indexSchema(root);
  indexes.set(root, index);
  const url = absolute(reference, index.bases.get(holder) ?? ROOT_URI);
  if (!url?.hash.startsWith('#/')) return url && index.targets.get(withoutEmptyHash(url));
  let target = index.targets.get(url.href.slice(0, -url.hash.length));
  for (const step of pointerSteps(url.hash)) {
    const container = target as JsonObject;
    target = target && Object.hasOwn(container, step) ? container[step] : undefined;
  }
  return target;
}

/** The keys of a JSON Pointer that is written as a URI fragment: `#/a~1b/c%20d`. */
export function pointerSteps(fragment: string): string[] {
  const decoded = new URLSearchParams(`_=${fragment.replace(/[+&]/g, encodeURIComponent)}`).get('_') ?? '';
  return decoded
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

const absolute = (uri: string, base: string): URL | undefined =>
  URL.canParse(uri, base) ? new URL(uri, base) : undefined;
const withoutEmptyHash = (url: URL): string => url.href.replace(/#$/, '');

function indexSchema(root: JsonObject): Index {
  const index: Index = { bases: new Map(), targets: new Map([[ROOT_URI, root]]) };
  const pending: [Json, string][] = [[root, ROOT_URI]];
  for (const [schema, outerBase] of pending) {
    if (Array.isArray(schema)) for (const item of schema) pending.push([item, outerBase]);
    if (!isObject(schema)) continue;
    const id = typeof schema.$id === 'string' ? absolute(schema.$id, outerBase) : undefined;
    const base = id && !id.hash ? withoutEmptyHash(id) : outerBase;
    if (id) index.targets.set(withoutEmptyHash(id), schema);
    for (const anchor of [schema.$anchor, schema.$dynamicAnchor]) {
      if (typeof anchor === 'string') index.targets.set(`${base}#${anchor}`, schema);
    }
    if (base !== ROOT_URI) index.bases.set(schema, base);
    for (const [keyword, value] of Object.entries(schema)) {
      if (DATA_KEYWORDS.has(keyword)) continue;
      pending.push([NAME_MAPS.has(keyword) && isObject(value) ? Object.values(value) : value, base]);
    }
  }
  return index;
}
