/** What both providers accept. */
const LONGEST = 64;
const REFUSED = /[^\w-]/g;

/** The name under which each tool is offered. One that a provider would refuse gets the nearest that is free. */
export function offeredNames(names: readonly string[]): Map<string, string> {
  const cleaned = (name: string): string => name.replace(REFUSED, '_').slice(0, LONGEST) || 'tool';
  const taken = new Set(names.filter((name) => cleaned(name) === name));
  const counts = new Map<string, number>();
  const offered = new Map<string, string>();
  for (const name of new Set(names)) {
    const base = cleaned(name);
    let candidate = base;
    while (base !== name && taken.has(candidate)) {
      const count = (counts.get(base) ?? 1) + 1;
      counts.set(base, count);
      candidate = `${base.slice(0, LONGEST - `_${count}`.length)}_${count}`;
    }
    taken.add(candidate);
    offered.set(name, candidate);
  }
  return offered;
}
