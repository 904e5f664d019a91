import type { Finding } from '@mcp-inspector/rules';
import { type Group, groupFindings, placeOf } from '@mcp-inspector/rules/groups';
import { formatCount, plural } from '@mcp-inspector/target';
import { indent, oneLine, paint } from '../terminal/style.ts';
import { type Report, summaryOf, totalTokens } from './report.ts';

const SHOWN_IN_A_GROUP = 8;
const DEAREST_SHOWN = 3;
const LABEL_WIDTH = 7;
const [NARROWEST, WIDEST] = [40, 110];

/** On a terminal, breaks a text between words so that it stays to the right of its label. */
function wrapped(text: string): string {
  if (!process.stdout.isTTY) return text;
  const width = Math.max(NARROWEST, Math.min(WIDEST, process.stdout.columns - LABEL_WIDTH - 3));
  return (text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, 'g')) ?? []).join(`\n${' '.repeat(LABEL_WIDTH)}`);
}

/** A finding's place, and its line where there is a recording to look it up in. */
export function whereIs(finding: Finding, recording: Report['recording']): string {
  return [placeOf(finding), recording && `${recording.path}:${recording.lineOf(finding.seq)}`]
    .filter(Boolean)
    .join(', ');
}

export function readable(report: Report): string {
  const { bold, dim, green, red, yellow } = paint(process.stdout);
  const labelled = (label: string, text: string): string => dim(label.padEnd(LABEL_WIDTH)) + wrapped(oneLine(text));
  const more = (count: number): string[] =>
    count > 0 ? [dim(`and ${formatCount(count)} more, which --json lists`)] : [];

  function findingLines(finding: Finding, position: number, all: Finding[]): string[] {
    const { message, evidence, blame } = finding;
    const where = whereIs(finding, report.recording);
    const remarks = [
      finding.count > 1 && plural(finding.count, 'time'),
      blame === 'client' && 'the client’s fault',
    ].filter(Boolean);
    return [
      ...(message === all[position - 1]?.message && remarks.length === 0
        ? []
        : [oneLine(message) + (remarks.length > 0 ? dim(` (${remarks.join(', ')})`) : '')]),
      ...(where ? [labelled('At', where)] : []),
      ...(evidence ? [labelled('Seen', evidence)] : []),
    ];
  }

  function section({ rule, severity, why, fix, sources, findings }: Group): string {
    const lines = [
      ...findings.slice(0, SHOWN_IN_A_GROUP).flatMap(findingLines),
      ...more(findings.length - SHOWN_IN_A_GROUP),
      labelled('Fix', fix),
      labelled('Why', why),
      ...sources.map(({ title, url }) => labelled('See', url ?? title)),
    ];
    return [`${(severity === 'error' ? red : yellow)(bold(severity))} ${bold(rule)}`, indent(lines.join('\n'))].join(
      '\n',
    );
  }

  function note({ rule, findings: [first, ...others] }: Group): string {
    const where = [first && whereIs(first, report.recording), others.length > 0 && `${others.length} more like it`];
    return labelled('Note', `${first?.message} (${[rule, ...where].filter(Boolean).join('; ')})`);
  }

  const { server, listed, gaps, counts, failing } = report;
  const groups = groupFindings(report.findings);
  const facts = [
    server.revision,
    ...Object.entries(listed)
      .filter(([kind, count]) => count > 0 || kind === 'tools')
      .map(([kind, count]) => plural(count, kind.slice(0, -1))),
  ];
  const title = `${bold(oneLine([server.name ?? 'Unnamed server', server.version].join(' ').trim()))} ${dim(oneLine(facts.filter(Boolean).join(', ')))}`;
  const sections = groups.filter(({ severity }) => severity !== 'info').map(section);
  const failed = failing.some((severity) => counts[severity] > 0);
  const footer = [
    ...groups.filter(({ severity }) => severity === 'info').map(note),
    ...hostLines(report).map((line, index) => labelled(index === 0 ? 'Hosts' : '', line)),
    ...(report.costs.length > 0 ? [labelled('Cost', costLine(report))] : []),
    ...gaps.map((gap) => labelled('Gap', gap)),
    (failed ? red : gaps.length > 0 ? yellow : green)(bold(summaryOf(report))),
  ].join('\n');
  return sections.length > 0 ? [title, ...sections, footer].join('\n\n') : `${title}\n${footer}`;
}

function hostLines({ hosts, counts, costs }: Report): string[] {
  const limited = hosts.filter(({ verdict }) => verdict === 'limited');
  const others = hosts
    .filter(({ verdict }) => verdict !== 'limited')
    .map(({ host, verdict }) => (verdict === 'ok' ? host : `${host} (see notes)`));
  const rulesOf = (findings: Finding[]): string =>
    [...new Set(findings.filter(({ severity }) => severity !== 'info').map(({ rule }) => rule))].join(', ');
  return [
    ...limited.map(({ host, findings }) => `${host} refuses or changes something: ${rulesOf(findings)}`),
    ...(others.length > 0 && costs.length > 0
      ? [`${counts.error > 0 ? 'Errors aside, within' : 'Within'} the limits of ${others.join(', ')}`]
      : []),
  ];
}

function costLine(report: Report): string {
  const dearest = report.costs
    .slice(0, DEAREST_SHOWN)
    .map((cost) => `${cost.name.slice(0, 64)} ${formatCount(cost.tokens)}`);
  return `An estimated ${plural(totalTokens(report), 'token')} in every prompt. Largest: ${dearest.join(', ')}`;
}
