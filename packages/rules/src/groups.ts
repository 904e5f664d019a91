import type { JsonPath } from '@mcp-inspector/json';
import type { Finding, Source } from './finding.ts';

/** Findings that one explanation covers. */
export interface Group extends Pick<Finding, 'rule' | 'severity' | 'why' | 'fix'> {
  key: string;
  sources: Source[];
  findings: Finding[];
}

export function groupFindings(findings: readonly Finding[]): Group[] {
  const groups = new Map<string, Group>();
  for (const finding of findings) {
    const { rule, severity, why, fix, source } = finding;
    const key = [rule, severity, fix].join('\n');
    const group = groups.get(key) ?? { key, rule, severity, why, fix, sources: [], findings: [] };
    if (!group.sources.some(({ title }) => title === source.title)) group.sources.push(source);
    group.findings.push(finding);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** A finding's path, without the way to its entry of a list, for which the item's name stands. */
export function pathInItem({ item, path = [] }: Finding): JsonPath {
  const inList = item && path[0] === 'result' && path[1] !== 'content' && typeof path[2] === 'number';
  return inList ? path.slice(3) : path;
}

/** Where a finding is, for people: `tool add, inputSchema.properties.a`. */
export function placeOf(finding: Finding): string {
  const { item } = finding;
  return [item && `${item.kind.slice(0, -1)} ${item.key}`, pathInItem(finding).join('.')].filter(Boolean).join(', ');
}
