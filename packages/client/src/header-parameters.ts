import { isObject, type Json, type JsonPath } from '@mcp-inspector/json';

/** An argument that a 2026-07-28 client mirrors into the header `Mcp-Param-<name>`. */
export interface HeaderParameter {
  name: string;
  /** Where the value lies in the arguments. */
  path: string[];
}

export interface HeaderParameters {
  parameters: HeaderParameter[];
  /** Each makes the whole tool invalid over HTTP. The path is inside the schema. */
  problems: { path: JsonPath; message: string }[];
}

const KEYWORD = 'x-mcp-header';
const HTTP_TOKEN = /^[!#$%&'*+.^_`|~\w-]+$/;
const HEADER_TYPES: Json[] = ['string', 'integer', 'boolean'];
const SCHEMA_MAPS = ['properties', 'patternProperties', 'dependentSchemas', '$defs', 'definitions'];
const DATA_KEYWORDS = ['default', 'const', 'enum', 'examples'];
const MAX_DEPTH = 100;

export function headerParameters(inputSchema: Json | undefined): HeaderParameters {
  const found: HeaderParameters = { parameters: [], problems: [] };

  /** `valuePath` is undefined once the way here has passed through anything but `properties`. */
  function visit(schema: Json | undefined, path: JsonPath, valuePath: string[] | undefined): void {
    if (path.length > MAX_DEPTH) return;
    if (Array.isArray(schema)) {
      for (const [index, member] of schema.entries()) visit(member, [...path, index], undefined);
    }
    if (!isObject(schema)) return;
    for (const [keyword, value] of Object.entries(schema)) {
      if (keyword === KEYWORD) {
        const message = problemWith(value, schema.type, valuePath, found.parameters);
        if (message) found.problems.push({ path: [...path, keyword], message });
        else found.parameters.push({ name: value as string, path: valuePath as string[] });
      } else if (SCHEMA_MAPS.includes(keyword) && isObject(value)) {
        const reachable = keyword === 'properties' ? valuePath : undefined;
        for (const [key, member] of Object.entries(value))
          visit(member, [...path, keyword, key], reachable && [...reachable, key]);
      } else if (typeof value === 'object' && !DATA_KEYWORDS.includes(keyword)) {
        visit(value, [...path, keyword], undefined);
      }
    }
  }

  visit(inputSchema, [], []);
  return found;
}

function problemWith(
  name: Json,
  type: Json | undefined,
  valuePath: string[] | undefined,
  earlier: HeaderParameter[],
): string | undefined {
  if (typeof name !== 'string' || !HTTP_TOKEN.test(name))
    return `${KEYWORD} must be a header name: letters, digits and hyphens, and not empty.`;
  if (!valuePath?.length) return `${KEYWORD} must be on a property that is reached through "properties" alone.`;
  const types = [type ?? 'none'].flat().filter((each) => each !== 'null');
  if (types.length === 0 || !types.every((each) => HEADER_TYPES.includes(each))) {
    return `${KEYWORD} must be on a string, an integer or a boolean.`;
  }
  const repeated = earlier.some((parameter) => parameter.name.toLowerCase() === name.toLowerCase());
  return repeated ? `${KEYWORD} "${name}" is used twice, ignoring case.` : undefined;
}
