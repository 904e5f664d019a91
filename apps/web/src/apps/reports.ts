import type { SandboxReport } from '@mcp-inspector/api';

const FIELD_FOR_DIRECTIVE: [RegExp, string][] = [
  [/^connect-/, 'connectDomains'],
  [/^frame-/, 'frameDomains'],
  [/^base-/, 'baseUriDomains'],
  [/^(?:script|style|img|font|media)-/, 'resourceDomains'],
];

/** Says what the sandbox saw, and for a violation what to declare. */
export function describeReport(report: SandboxReport): string {
  if (report.type === 'error')
    return `The app's script failed${report.line ? ` at line ${report.line}` : ''}: ${report.message}`;
  const { directive, blocked } = report;
  const field = FIELD_FOR_DIRECTIVE.find(([pattern]) => pattern.test(directive))?.[1];
  const origin = /^(?:http|ws)s?:\/\/[^/]+/.exec(blocked)?.[0];
  const advice =
    field && origin ? `Add ${origin} to the resource's _meta.ui.csp.${field}.` : 'No declaration can allow that.';
  return `CSP violation: ${directive} blocked ${blocked || 'a request'}. ${advice}`;
}
