import { isObject } from '@mcp-inspector/json';
import type { Entry } from './entry.ts';

type Check = (value: unknown) => boolean;

const isString: Check = (value) => typeof value === 'string';
const isNumber: Check = (value) => typeof value === 'number';
const isDirection: Check = (value) => value === 'in' || value === 'out';
const isStrings: Check = (value) => Array.isArray(value) && value.every(isString);
const isHeaders: Check = (value) => isObject(value) && Object.values(value).every(isString);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const shape = (fields: Record<string, Check>): Check => {
  const checks = Object.entries(fields);
  return (value) => isObject(value) && checks.every(([key, check]) => check(value[key]));
};

const isCause = shape({ code: isString, message: isString });
const isCommand = shape({
  type: (type) => type === 'command',
  command: isString,
  args: isStrings,
  env: optional(isHeaders),
});
const isUrl = shape({ type: (type) => type === 'url', url: isString, headers: optional(isHeaders) });
export const isTarget: Check = (value) => isCommand(value) || isUrl(value);

const ENTRY_SHAPES: Record<Exclude<Entry['kind'], 'damaged'>, Check> = {
  message: shape({ dir: isDirection, text: isString, template: optional(isString) }),
  stderr: shape({ text: isString }),
  'http-request': shape({
    exchange: isNumber,
    method: isString,
    url: isString,
    headers: isHeaders,
    body: optional(isString),
  }),
  'http-response': shape({
    exchange: isNumber,
    status: optional(isNumber),
    headers: isHeaders,
    body: optional(isString),
    error: optional(isString),
  }),
  start: shape({
    transport: isString,
    target: isTarget,
    process: optional(shape({ cwd: isString, path: isString, withheld: isStrings })),
  }),
  end: shape({ by: isString, exitCode: optional(isNumber), signal: optional(isString), error: optional(isCause) }),
  abandon: shape({ reason: (reason) => ['timeout', 'cancelled', 'failed'].includes(reason as string), cause: isCause }),
  note: shape({ level: isString, code: isString, text: isString }),
  app: shape({ dir: isDirection, replyTo: optional(isString), text: isString }),
  model: shape({ dir: isDirection, summary: isString, text: isString }),
};

/** Whether a line read from a file has what the views rely on. Unknown fields are allowed. */
export function isEntry(value: unknown): value is Entry {
  if (
    !isObject(value) ||
    !isNumber(value.t) ||
    typeof value.kind !== 'string' ||
    !Object.hasOwn(ENTRY_SHAPES, value.kind)
  )
    return false;
  return ENTRY_SHAPES[value.kind as keyof typeof ENTRY_SHAPES](value);
}
