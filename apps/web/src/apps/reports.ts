import type { SandboxReport } from '@mcp-inspector/api';

const FIELD_FOR_DIRECTIVE: [RegExp, string][] = [
  [/^connect-/, 'connectDomains'],
  [/^frame-/, 'frameDomains'],
  [/^base-/, 'baseUriDomains'],
  [/^(?:script|style|img|font|media)-/, 'resourceDomains'],
];

/** Zod, and so each app on the SDK, tries `eval` once and does without. Code that needs it fails with an error too. */
export const isBlockedEval = (report: SandboxReport): boolean =>
  report.type === 'violation' && report.blocked === 'eval';

/** Says what the sandbox saw, and for a violation what to declare. */
export function describeReport(report: SandboxReport): string {
  if (report.type === 'error')
    return `A script of the app failed${report.line ? ` at its line ${report.line}` : ''}: ${report.message}`;
  const { directive, blocked } = report;
  if (isBlockedEval(report))
    return `CSP violation: ${directive} blocked eval. That is harmless if the app only tests for it, as Zod does.`;
  const field = FIELD_FOR_DIRECTIVE.find(([pattern]) => pattern.test(directive))?.[1];
  const origin = /^(?:http|ws)s?:\/\/[^/]+/.exec(blocked)?.[0];
  const advice =
    field && origin ? `Add ${origin} to the resource's _meta.ui.csp.${field}.` : 'No declaration can allow that.';
  return `CSP violation: ${directive} blocked ${blocked || 'a request'}. ${advice}`;
}
