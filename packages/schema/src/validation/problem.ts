import type { JsonPath } from '@mcp-inspector/json';

export interface Problem {
  /** For a missing property, where it should be. */
  path: JsonPath;
  /** A sentence that starts with the path: `order.count must be at least 1`. */
  message: string;
  /** The check could not be finished, so the value may well be right. */
  unchecked?: true;
}

export const unchecked = (reason: string): Problem[] => [
  { path: [], message: `The value could not be checked: ${reason}`, unchecked: true },
];

export const tookTooLong = (): Problem[] =>
  unchecked('it took too long. A pattern that backtracks or deeply nested unions can cause this.');
