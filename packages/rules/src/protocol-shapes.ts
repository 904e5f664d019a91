import { asObject } from '@mcp-inspector/json';
import type { ListKind } from '@mcp-inspector/log';
import { LOG_LEVELS, type Revision } from '@mcp-inspector/target';
import {
  anyObject,
  anyValue,
  array,
  boolean,
  integer,
  mapOf,
  number,
  object,
  oneOf,
  type Shape,
  satisfying,
  since,
  string,
} from './shape.ts';

const role = oneOf('user', 'assistant');
const idLike = satisfying('a string or an integer', (value) => typeof value === 'string' || Number.isInteger(value));
const base64 = satisfying(
  'base64 text, with no "data:" prefix',
  (value) => typeof value === 'string' && !/[^A-Za-z0-9+/=\r\n]/.test(value),
);
const meta = { '_meta?': since('2025-06-18', anyObject) };
const icons = since(
  '2025-11-25',
  array(object({ src: string, 'mimeType?': string, 'sizes?': array(string), 'theme?': oneOf('light', 'dark') })),
);
const described = { name: string, 'title?': since('2025-06-18', string), 'description?': string };
const listed = { ...described, 'icons?': icons, ...meta };

const annotations = object({
  'audience?': array(role),
  'priority?': satisfying('a number from 0 to 1', (value) => typeof value === 'number' && value >= 0 && value <= 1),
  'lastModified?': since('2025-06-18', string),
});
const annotated = { 'annotations?': annotations, ...meta };

const resource = object({ ...listed, ...annotated, uri: string, 'mimeType?': string, 'size?': integer });
const textContents = object({ uri: string, 'mimeType?': string, text: string, ...meta });
const blobContents = object({ uri: string, 'mimeType?': string, blob: base64, ...meta });
const contents: Shape = (value, walk) => {
  const { text, blob } = asObject(value);
  (blob !== undefined && typeof text !== 'string' ? blobContents : textContents)(value, walk);
};
const media = object({ data: base64, mimeType: string, ...annotated });

/** Each type of content block, and the revision that brought it. */
export const BLOCKS = new Map<unknown, { since: Revision; shape: Shape }>([
  ['text', { since: '2024-11-05', shape: object({ text: string, ...annotated }) }],
  ['image', { since: '2024-11-05', shape: media }],
  ['resource', { since: '2024-11-05', shape: object({ resource: contents, ...annotated }) }],
  ['audio', { since: '2025-03-26', shape: media }],
  ['resource_link', { since: '2025-06-18', shape: resource }],
]);

const typed = object({ type: string });
const block: Shape = (value, walk) => (BLOCKS.get(asObject(value).type)?.shape ?? typed)(value, walk);

const objectSchema = object({ type: oneOf('object') });
const hints = {
  'readOnlyHint?': boolean,
  'destructiveHint?': boolean,
  'idempotentHint?': boolean,
  'openWorldHint?': boolean,
};

export const LIST_ENTRIES: Record<ListKind, Shape> = {
  tools: object({
    ...listed,
    inputSchema: objectSchema,
    'outputSchema?': since('2026-07-28', anyObject, since('2025-06-18', objectSchema)),
    'annotations?': since('2025-03-26', object({ 'title?': string, ...hints })),
  }),
  resources: resource,
  templates: object({ ...listed, ...annotated, uriTemplate: string, 'mimeType?': string }),
  prompts: object({ ...listed, 'arguments?': array(object({ ...described, 'required?': boolean })) }),
};

const implementation = object({
  name: string,
  version: string,
  'title?': since('2025-06-18', string),
  'icons?': icons,
});
const changing = { 'listChanged?': boolean };
const capabilities = object({
  'tools?': object(changing),
  'prompts?': object(changing),
  'resources?': object({ ...changing, 'subscribe?': boolean }),
  'logging?': anyObject,
  'completions?': since('2025-03-26', anyObject),
  'experimental?': mapOf(anyObject),
  'extensions?': since('2026-07-28', mapOf(anyObject)),
});

const result = (fields: Record<string, Shape>): Shape => object({ ...fields, '_meta?': anyObject });
/** Its entries are checked one by one, as items. */
const page = (field: string): Shape =>
  result({ [field]: satisfying('an array', Array.isArray), 'nextCursor?': string });

export const TOOL_RESULT = result({
  content: array(block),
  'isError?': boolean,
  'structuredContent?': since('2026-07-28', undefined, since('2025-06-18', anyObject)),
});

export const RESULTS = new Map<string, Shape>([
  [
    'initialize',
    result({ protocolVersion: string, capabilities, serverInfo: implementation, 'instructions?': string }),
  ],
  ['server/discover', result({ supportedVersions: array(string), capabilities, 'instructions?': string })],
  ['tools/list', page('tools')],
  ['resources/list', page('resources')],
  ['resources/templates/list', page('resourceTemplates')],
  ['prompts/list', page('prompts')],
  ['resources/read', result({ contents: array(contents) })],
  ['prompts/get', result({ 'description?': string, messages: array(object({ role, content: block })) })],
  [
    'completion/complete',
    result({
      completion: object({
        values: (value, walk) =>
          Array.isArray(value) && value.length > 100
            ? walk.expected('no longer than 100 values', value)
            : array(string)(value, walk),
        'total?': integer,
        'hasMore?': boolean,
      }),
    }),
  ],
  ['roots/list', result({ roots: array(object({ uri: string, 'name?': string })) })],
  ['elicitation/create', result({ action: oneOf('accept', 'decline', 'cancel') })],
  ['sampling/createMessage', result({ role, model: string, content: anyValue })],
]);

const formQuestion = object({
  message: string,
  requestedSchema: object({ type: oneOf('object'), properties: mapOf(anyObject) }),
});
const urlQuestion = object({ message: string, url: string, elicitationId: since('2026-07-28', undefined, string) });
const aboutUri = object({ uri: string });

export const PARAMS = new Map<unknown, Shape>([
  ['initialize', object({ protocolVersion: string, capabilities: anyObject, clientInfo: implementation })],
  ['tools/call', object({ name: string, 'arguments?': anyObject })],
  ['prompts/get', object({ name: string, 'arguments?': mapOf(string) })],
  ['resources/read', aboutUri],
  ['notifications/resources/updated', aboutUri],
  ['notifications/message', object({ level: oneOf(...LOG_LEVELS), 'logger?': string, data: anyValue })],
  [
    'notifications/progress',
    object({ progressToken: idLike, progress: number, 'total?': number, 'message?': since('2025-03-26', string) }),
  ],
  ['notifications/cancelled', object({ 'requestId?': idLike, 'reason?': string })],
  ['elicitation/create', (value, walk) => (asObject(value).mode === 'url' ? urlQuestion : formQuestion)(value, walk)],
  ['sampling/createMessage', object({ messages: array(object({ role, content: anyValue })), maxTokens: integer })],
]);
