import type { NewEntry } from './entry.ts';
import { scrubber } from './scrub.ts';
import { SecretFinder } from './secret-finder.ts';

/** A shorter one is a stand-in for a local server, such as `ollama`, and an ordinary word of the traffic. */
const SHORTEST_KEY = 20;

export const isRealKey = (key: string | undefined): key is string => key !== undefined && key.length >= SHORTEST_KEY;

/** Keeps the chat's API keys out of a log. Every other secret stays in it, and is taken out only of what is shared. */
export class KeyMask {
  readonly keys = new Set<string>();
  private readonly finder = new SecretFinder();
  readonly scrub = scrubber(this.finder);

  learn(key: string | undefined): void {
    if (!isRealKey(key)) return;
    this.keys.add(key);
    this.finder.learn([key]);
  }

  /** The entry as it may be written. */
  apply(entry: NewEntry): NewEntry {
    if (this.keys.size === 0) return entry;
    if (this.finder.find('text' in entry ? entry.text : JSON.stringify(entry)).length === 0) return entry;
    return { ...JSON.parse(this.scrub(JSON.stringify({ ...entry, base64: undefined }))), keyMasked: true };
  }
}
