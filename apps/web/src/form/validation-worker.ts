import { parse } from '@mcp-inspector/json';
import { validate } from '@mcp-inspector/schema/validate';

postMessage('ready');
addEventListener('message', ({ data: [schema, value] }: MessageEvent<[string, string]>) =>
  postMessage(validate(parse(schema), parse(value))),
);
