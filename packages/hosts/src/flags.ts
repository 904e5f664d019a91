/** `--env A=1 --env B=2`, and the like, for a host's own command. */
export function pairFlags(flag: string, values: Record<string, string> | undefined, separator: string): string[] {
  return Object.entries(values ?? {}).flatMap(([name, value]) => [flag, name + separator + value]);
}

/** Whether the entry has no fields but these, so that a command with flags for just these loses nothing. */
export function hasOnly(entry: object, keys: readonly string[]): boolean {
  return Object.keys(entry).every((key) => keys.includes(key));
}
