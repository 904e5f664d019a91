import { relative } from 'node:path';
import { FAMILIES, type Finding, RULES } from '@mcp-inspector/rules';
import { placeOf } from '@mcp-inspector/rules/groups';
import { LAST_LEGACY_REVISION } from '@mcp-inspector/target';
import { junitReport, type TestCase } from '../junit.ts';
import { version } from '../self.ts';
import { harmless } from '../terminal/style.ts';
import { whereIs } from './readable.ts';
import { type Report, totalTokens } from './report.ts';

const asJson = (value: unknown): string => harmless(JSON.stringify(value, null, 2));

export function json(report: Report): string {
  const { server, listed, counts, gaps, findings, hosts, costs, recording } = report;
  return asJson({
    server,
    listed,
    counts,
    gaps,
    findings: findings.map(({ seq, ...finding }) => ({ ...finding, line: recording?.lineOf(seq) })),
    hosts: hosts.map((host) => ({ ...host, findings: host.findings.map(({ id }) => id) })),
    cost: {
      estimatedTokens: totalTokens(report),
      tools: costs.map((cost) => ({ name: cost.name, estimatedTokens: cost.tokens })),
    },
  });
}

function account(finding: Finding, recording: Report['recording']): string {
  const { message, evidence, fix, source } = finding;
  const where = whereIs(finding, recording);
  return [
    message,
    evidence && `Seen: ${evidence}`,
    where && `At: ${where}`,
    `Fix: ${fix}`,
    `See: ${source.url ?? source.title}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Each rule is one test. */
export function junit({ server, findings, failing, off, gaps, recording }: Report): string {
  const accounts = (some: Finding[]): string =>
    harmless(some.map((finding) => account(finding, recording)).join('\n\n'));
  const cases = Object.entries(FAMILIES).flatMap(([group, rules]) =>
    rules.map(({ id }): TestCase => {
      const own = findings.filter(({ rule }) => rule === id);
      const worst = own[0];
      if (!worst || !failing.includes(worst.severity))
        return { group, name: id, skipped: off.includes(id), output: accounts(own) };
      return { group, name: id, failure: { message: harmless(worst.message), detail: accounts(own) } };
    }),
  );
  const coverage =
    gaps.length > 0 ? [{ group: 'check', name: 'gaps', skipped: true, output: harmless(gaps.join('\n')) }] : [];
  return junitReport(harmless(`mcp-inspector check ${server.name ?? ''}`.trim()), [...cases, ...coverage]);
}

const LEVELS = { error: 'error', warning: 'warning', info: 'note' };

/** SARIF 2.1.0. Code scanning wants a file for each result: the recording's line, or else the server's script. */
export function sarif({ findings, gaps, recording }: Report, script: string | undefined): string {
  const file = recording?.path ?? script;
  const uri = file && relative('', file).split(/[\\/]/).map(encodeURIComponent).join('/');
  const rules = RULES.map(({ id, severity, summary, why, fix, source }) => ({
    id,
    shortDescription: { text: summary },
    fullDescription: { text: why },
    help: { text: fix },
    helpUri: (findings.find(({ rule }) => rule === id)?.source ?? source(LAST_LEGACY_REVISION)).url,
    defaultConfiguration: { level: LEVELS[severity] },
  }));
  const results = findings.map((finding) => ({
    ruleId: finding.rule,
    level: LEVELS[finding.severity],
    // In SARIF's text, square brackets make a link.
    message: { text: account(finding, undefined).replace(/[[\]]/g, '\\$&') },
    occurrenceCount: finding.count,
    locations: [
      {
        physicalLocation: uri && {
          artifactLocation: { uri },
          region: { startLine: recording?.lineOf(finding.seq) ?? 1 },
        },
        logicalLocations: [{ fullyQualifiedName: placeOf(finding) || 'server' }],
      },
    ],
  }));
  const invocations = [
    {
      executionSuccessful: true,
      toolExecutionNotifications: gaps.map((text) => ({ level: 'warning', message: { text } })),
    },
  ];
  return asJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'mcp-inspector', version, rules } }, invocations, results }],
  });
}
