import type { OpenedApp } from '@mcp-inspector/api';
import { APP_MIME_TYPE } from '@mcp-inspector/client';
import { asObject, isObject, type JsonNode } from '@mcp-inspector/json';
import { UsageError } from '@mcp-inspector/target';
import { readCsp } from './policy.ts';

const PERMISSIONS = ['camera', 'microphone', 'geolocation', 'clipboardWrite'];

interface Sources {
  uri: string;
  /** What `resources/read` gave. */
  result: JsonNode | undefined;
  /** The resource's entry in `resources/list`, whose `_meta.ui` holds if the content has none. */
  listed: JsonNode | undefined;
  tool: JsonNode | undefined;
}

/** Takes an app out of its resource, or throws what the server's author must change. */
export function readAppResource({ uri, result, listed, tool }: Sources): Omit<OpenedApp, 'sandbox' | 'hostVersion'> {
  const contents = result?.items('contents') ?? [];
  const content = contents.find((each) => each.string('uri') === uri) ?? contents[0];
  if (!content)
    throw new UsageError(`The reply for ${uri} has no "contents". Return one, with the HTML as its "text".`);
  const mimeType = content.string('mimeType');
  if (mimeType?.replaceAll(' ', '').toLowerCase() !== APP_MIME_TYPE) {
    const has = mimeType === undefined ? 'no mimeType' : `the mimeType "${mimeType}"`;
    throw new UsageError(`${uri} has ${has}. Hosts show an app only if that is "${APP_MIME_TYPE}".`);
  }
  const html = content.string('text') ?? Buffer.from(content.string('blob') ?? '', 'base64').toString();
  if (!html) throw new UsageError(`${uri} is empty. Put the HTML in its "text", or as base64 in its "blob".`);

  const meta = asObject((content.get('_meta', 'ui') ?? listed?.get('_meta', 'ui'))?.value());
  const { csp, warnings } = readCsp(meta.csp);
  for (const misplaced of ['csp', 'permissions'].filter((key) => tool?.get('_meta', 'ui', key)))
    warnings.push(`The tool's _meta.ui.${misplaced} is ignored. Declare it on the resource's content.`);
  const wanted = PERMISSIONS.filter((name) => isObject(asObject(meta.permissions)[name]));
  return { html, csp, warnings, permissions: Object.fromEntries(wanted.map((name) => [name, {}])) };
}
