import { JsonNode, JsonSyntaxError, mapScalars } from '@mcp-inspector/json';
import { MASK } from '@mcp-inspector/target';
import { SecretFinder } from './secret-finder.ts';
import { patternOf, SHORTEST_EMBEDDED_SECRET } from './secret-spellings.ts';

const MAX_NESTED_JSON = 4;

/**
 * Makes a function that removes these secrets from text, also where they are percent-encoded, in base64, or in JSON
 * strings however escaped. Text that was JSON stays JSON, and text with no secret in it stays as it is.
 */
export function scrubber(secrets: readonly string[] | SecretFinder): (text: string) => string {
  const finder = secrets instanceof SecretFinder ? secrets : new SecretFinder(secrets);

  function scrub(text: string, depth: number): string {
    const spellings = finder.find(text);
    if (spellings.length === 0) return text;
    if (depth >= MAX_NESTED_JSON || !isJsonContainer(text))
      return text.replace(new RegExp(spellings.map(wholeIfShort).join('|'), 'g'), MASK);
    return mapScalars(text, (scalar) => {
      if (!scalar.startsWith('"')) return spellings.includes(scalar) ? `"${MASK}"` : scalar;
      const value: string = JSON.parse(scalar);
      const scrubbed = scrub(value, depth + 1);
      return scrubbed === value ? scalar : JSON.stringify(scrubbed);
    });
  }
  return (text) => scrub(text, 0);
}

function wholeIfShort(spelling: string): string {
  const pattern = patternOf(spelling);
  return spelling.length < SHORTEST_EMBEDDED_SECRET ? `(?<![A-Za-z\\d])${pattern}(?![A-Za-z\\d])` : pattern;
}

function isJsonContainer(text: string): boolean {
  try {
    return /^\s*[[{]/.test(text) && JsonNode.parse(text).isContainer;
  } catch (error) {
    if (error instanceof JsonSyntaxError) return false;
    throw error;
  }
}
