import { JsonNode, JsonSyntaxError, mapScalars } from '@mcp-inspector/json';
import { MASK } from '@mcp-inspector/target';

/** A shorter value turns up by chance, and blanking every `1` or `on` would wreck the text. */
const SHORTEST_SECRET = 4;
/** A shorter one counts only as a whole word. */
const SHORTEST_EMBEDDED_SECRET = 8;
const MAX_NESTED_JSON = 4;

const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/**
 * Makes a function that removes these secrets from text, also where they are percent-encoded, in base64, or in JSON
 * strings however escaped. Text that was JSON stays JSON, and text with no secret in it stays as it is.
 */
export function scrubber(secrets: readonly string[]): (text: string) => string {
  const spellings = new Set(secrets.filter((secret) => secret.length >= SHORTEST_SECRET).flatMap(spellingsOf));
  if (spellings.size === 0) return (text) => text;
  const sources = [...spellings]
    .sort((a, b) => b.length - a.length)
    .map((spelling) =>
      spelling.length < SHORTEST_EMBEDDED_SECRET
        ? `(?<![A-Za-z\\d])${literally(spelling)}(?![A-Za-z\\d])`
        : literally(spelling),
    );
  const [any, every] = [new RegExp(sources.join('|')), new RegExp(sources.join('|'), 'g')];

  function scrub(text: string, depth: number): string {
    if (!any.test(text) && !text.includes('\\')) return text;
    if (depth >= MAX_NESTED_JSON || !isJsonContainer(text)) return text.replace(every, MASK);
    return mapScalars(text, (scalar) => {
      if (!scalar.startsWith('"')) return /^\d+$/.test(scalar) && spellings.has(scalar) ? `"${MASK}"` : scalar;
      const value: string = JSON.parse(scalar);
      const scrubbed = scrub(value, depth + 1);
      return scrubbed === value ? scalar : JSON.stringify(scrubbed);
    });
  }
  return (text) => scrub(text, 0);
}

function spellingsOf(secret: string): string[] {
  const bytes = new TextEncoder().encode(secret);
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')).replace(/=+$/, '');
  const percentEncoded = encodeURIComponent(new TextDecoder().decode(bytes));
  const lines = secret.split(/\r?\n/).filter((line) => line.length >= 2 * SHORTEST_EMBEDDED_SECRET);
  return [secret, JSON.stringify(secret).slice(1, -1), percentEncoded, base64, ...lines];
}

function isJsonContainer(text: string): boolean {
  try {
    return /^\s*[[{]/.test(text) && JsonNode.parse(text).isContainer;
  } catch (error) {
    if (error instanceof JsonSyntaxError) return false;
    throw error;
  }
}
