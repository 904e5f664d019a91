import { asString } from '@mcp-inspector/json';
import { LIST_KINDS, LISTS, type ListKind, type Log, type Severity } from '@mcp-inspector/log';
import { Checker, type CheckOptions, type Finding } from '@mcp-inspector/rules';
import { dearestFirst, type ToolCost, toolCost } from '@mcp-inspector/rules/cost';
import { type HostVerdict, hostVerdicts } from '@mcp-inspector/rules/verdicts';
import { plural } from '@mcp-inspector/target';

export interface Report {
  server: { name?: string; version?: string; revision?: string };
  listed: Partial<Record<ListKind, number>>;
  /** What kept a part of the server from being checked. */
  gaps: string[];
  findings: readonly Finding[];
  counts: Record<Severity, number>;
  /** The severities that fail the check. */
  failing: Severity[];
  off: readonly string[];
  hosts: HostVerdict[];
  /** Dearest first. */
  costs: ToolCost[];
  /** The recording whose lines the findings point at. */
  recording?: { path: string; lineOf(seq: number): number };
}

interface ReportOptions extends CheckOptions {
  strict?: boolean;
  recording?: string;
}

export function reportOn(log: Log, { strict, recording, ...options }: ReportOptions): Report {
  const checker = new Checker(log, { ...options, thorough: true });
  checker.catchUp();
  const { findings } = checker;
  const counts = { error: 0, warning: 0, info: 0 };
  for (const { severity } of findings) counts[severity]++;
  const { serverInfo, revision } = log.server ?? {};
  const capabilities = log.identity?.capabilities;
  const { current } = log.catalog;
  const kinds = LIST_KINDS.filter(
    (kind) => !capabilities || capabilities[LISTS[kind].capability] || current[kind]?.count,
  );
  return {
    server: { name: asString(serverInfo?.name) ?? log.header.name, version: asString(serverInfo?.version), revision },
    listed: Object.fromEntries(kinds.flatMap((kind) => (current[kind] ? [[kind, current[kind].count]] : []))),
    gaps: kinds.flatMap((kind) =>
      current[kind] ? (current[kind].problem ?? []) : kind === 'tools' ? 'The log has no list of tools.' : [],
    ),
    findings,
    counts,
    failing: strict ? ['error', 'warning'] : ['error'],
    off: options.off ?? [],
    hosts: hostVerdicts(findings),
    costs: log.listed('tools').map(toolCost).sort(dearestFirst),
    recording: recording === undefined ? undefined : { path: recording, lineOf: (seq) => log.lineNumberOf(seq) },
  };
}

export const totalTokens = ({ costs }: Report): number => costs.reduce((sum, cost) => sum + cost.tokens, 0);

export function summaryOf({ counts: { error, warning, info } }: Report): string {
  return [plural(error, 'error'), plural(warning, 'warning'), ...(info > 0 ? [plural(info, 'note')] : [])].join(', ');
}
