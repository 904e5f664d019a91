import type { Finding } from './finding.ts';

/** Findings that one explanation covers. */
export interface Group extends Pick<Finding, 'rule' | 'severity' | 'why' | 'fix' | 'source'> {
  findings: Finding[];
}

export function groupFindings(findings: readonly Finding[]): Group[] {
  const groups = new Map<string, Group>();
  for (const finding of findings) {
    const { rule, severity, why, fix, source } = finding;
    const key = [rule, severity, fix, source.title].join('\n');
    const group = groups.get(key) ?? { rule, severity, why, fix, source, findings: [] };
    group.findings.push(finding);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** Where a finding is, for people: `tool add, inputSchema.properties.a`. */
export function placeOf({ item, path = [] }: Pick<Finding, 'item' | 'path'>): string {
  // Inside a list entry, the item's name stands for the way to it.
  const inList = item && path[0] === 'result' && typeof path[2] === 'number' && path[1] !== 'content';
  const steps = inList ? path.slice(3) : path;
  return [item && `${item.kind.slice(0, -1)} ${item.key}`, steps.join('.')].filter(Boolean).join(', ');
}
