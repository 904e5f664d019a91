import { JsonNode } from '@mcp-inspector/json';
import type { Reply } from '@mcp-inspector/log';

export type Scrub = (text: string) => string;

const BOOKKEEPING: unknown[] = ['resultType', 'ttlMs', 'cacheScope'];
const PROTOCOLS_OWN_META = /^(?:io\.modelcontextprotocol\/|traceparent$|tracestate$|baggage$)/;

const objectOf = (members: readonly (readonly [JsonNode['key'], string])[]): string =>
  `{${members.map(([key, text]) => `${JSON.stringify(key)}:${text}`).join(',')}}`;

/** A `_meta` object without what differs between eras, server versions and traces. Undefined if that is all of it. */
export function ownMeta(meta: JsonNode): string | undefined {
  if (meta.kind !== 'object') return meta.kind === 'null' ? undefined : meta.text;
  const own = meta.children.filter(({ key }) => !PROTOCOLS_OWN_META.test(String(key)));
  return own.length > 0 ? objectOf(own.map(({ key, text }) => [key, text])) : undefined;
}

function withoutBookkeeping(result: JsonNode): string {
  if (result.kind !== 'object') return result.text;
  return objectOf(
    result.children.flatMap((member) => {
      const { key } = member;
      const text = key === '_meta' ? ownMeta(member) : member.text;
      const saysNothing = text === undefined || BOOKKEEPING.includes(key) || (key === 'isError' && text === 'false');
      return saysNothing ? [] : [[key, text] as const];
    }),
  );
}

/** JSON text on one line, with the secrets taken out. In an array even a lone string or number stays JSON. */
export function scrubbed(json: string, scrub: Scrub): JsonNode {
  return JsonNode.parse(scrub(JsonNode.parse(`[${json}]`).raw().text)).children[0] as JsonNode;
}

/** What a suite keeps and compares of a reply: no secrets, and nothing that says only how the protocol carried it. */
export function essenceOf({ result, error }: Reply, scrub: Scrub): Reply {
  if (error) return { error: scrubbed(error.text, scrub) };
  return { result: result && scrubbed(withoutBookkeeping(result), scrub) };
}
