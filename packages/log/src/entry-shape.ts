import { isObject } from '@mcp-inspector/json';
import type { Entry } from './entry.ts';

const LATEST_DATE = 8.64e15;

type Check = (value: unknown) => boolean;

const isString: Check = (value) => typeof value === 'string';
const isNumber: Check = Number.isFinite;
const isCount: Check = (value) => Number.isInteger(value) && (value as number) >= 0;
const oneOf =
  (...words: string[]): Check =>
  (value) =>
    words.includes(value as string);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const isDirection = oneOf('in', 'out');
const isStrings = listOf(isString);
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
  type: oneOf('command'),
  command: isString,
  args: isStrings,
  cwd: optional(isString),
  env: optional(isHeaders),
  inherit: optional((value) => isString(value) || isStrings(value)),
  launchedAs: optional(isString),
});
const isUrl = shape({
  type: oneOf('url'),
  url: isString,
  headers: optional(isHeaders),
  caFile: optional(isString),
  oauth: optional(shape({ clientSecret: optional(isString) })),
});
const isTarget: Check = (value) => isCommand(value) || isUrl(value);
const isProblem = shape({ message: isString, fix: isString, source: isString });

export const isHeader = shape({
  source: oneOf('inspector', 'tap'),
  name: optional(isString),
  target: isTarget,
  origin: optional(shape({ host: isString, file: isString, problems: listOf(isProblem) })),
});

const isStamped = shape({
  t: (value) => isNumber(value) && Math.abs(value as number) <= LATEST_DATE,
  app: optional(isCount),
  exchange: optional(isCount),
  session: optional(isCount),
  secrets: optional(isStrings),
});

const ENTRY_SHAPES: Record<Exclude<Entry['kind'], 'damaged'>, Check> = {
  message: shape({ dir: isDirection, text: isString, base64: optional(isString), template: optional(isString) }),
  stderr: shape({ text: isString, base64: optional(isString) }),
  'http-request': shape({
    exchange: isNumber,
    method: isString,
    url: isString,
    headers: isHeaders,
    body: optional(isString),
    proxy: optional(isString),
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
    process: optional(
      shape({
        pid: optional(isNumber),
        executable: optional(isString),
        cwd: isString,
        path: isString,
        withheld: isStrings,
      }),
    ),
  }),
  end: shape({
    by: oneOf('client', 'server'),
    exitCode: optional(isNumber),
    signal: optional(isString),
    error: optional(isCause),
  }),
  abandon: shape({
    id: (value) => isString(value) || isNumber(value),
    reason: oneOf('timeout', 'cancelled', 'failed'),
    cause: isCause,
  }),
  note: shape({ level: oneOf('info', 'warning', 'error'), code: isString, text: isString }),
  app: shape({ dir: isDirection, replyTo: optional(isString), text: isString }),
  model: shape({ dir: isDirection, summary: isString, text: isString }),
};

/** Whether a line read from a file has what the views rely on. Unknown fields are allowed. */
export function isEntry(value: unknown): value is Entry {
  if (
    !isObject(value) ||
    !isStamped(value) ||
    typeof value.kind !== 'string' ||
    !Object.hasOwn(ENTRY_SHAPES, value.kind)
  )
    return false;
  return ENTRY_SHAPES[value.kind as keyof typeof ENTRY_SHAPES](value);
}
