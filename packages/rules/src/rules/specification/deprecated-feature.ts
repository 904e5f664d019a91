import { asObject } from '@mcp-inspector/json';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

const DEPRECATED = new Map<unknown, [feature: string, instead: string]>([
  ['notifications/message', ['logging', 'Log to stderr, or use OpenTelemetry.']],
  ['sampling/createMessage', ['sampling', 'Call a model’s API from the server.']],
  ['roots/list', ['roots', 'Take folders as tool arguments, or from the server’s configuration.']],
]);

export const deprecatedFeature: Rule = {
  id: 'deprecated-feature',
  severity: 'warning',
  summary: 'The HTTP+SSE transport; and under 2026-07-28, as a note, logging, sampling and roots.',
  why: 'A deprecated feature still works, but a later revision may remove it, and some hosts already lack it.',
  fix: 'Serve Streamable HTTP instead. Codex, for one, can’t connect over HTTP+SSE.',
  source: SPEC.deprecated,
  create(report, session) {
    function used(method: unknown): void {
      const [feature, fix] = DEPRECATED.get(method) ?? [];
      if (feature)
        report({ message: `The server uses ${feature}, which ${session.revision} deprecates.`, severity: 'info', fix });
    }
    return {
      message({ dir, method, result, request, error }) {
        if (dir === 'out') return;
        if (session.transport === 'sse' && request?.method === 'initialize' && !error)
          report({ message: 'The server uses the HTTP+SSE transport, which is deprecated.' });
        if (!session.modern) return;
        used(method);
        for (const asked of Object.values(asObject(result.inputRequests))) used(asObject(asked).method);
      },
    };
  },
};
