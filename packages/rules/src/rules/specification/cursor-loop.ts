import { type ListKind, listKindOf, Pager } from '@mcp-inspector/log';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const cursorLoop: Rule = {
  id: 'cursor-loop',
  severity: 'warning',
  summary: 'A list whose cursors never come to an end.',
  why: 'A client asks for pages until there is no nextCursor, so it loops for ever or gives up. An empty string is a cursor like any other.',
  fix: 'Read the request’s cursor, and leave nextCursor out of the last page.',
  source: SPEC.pagination,
  create(report) {
    const readings = new Map<ListKind, { pager: Pager; cursor: string | undefined }>();
    return {
      message({ request, result }) {
        const kind = listKindOf(request?.method);
        if (!kind || !request) return;
        if (request.cursor === undefined) readings.set(kind, { pager: new Pager(), cursor: undefined });
        const reading = readings.get(kind);
        if (!reading || reading.cursor !== request.cursor) return;
        reading.cursor = reading.pager.next(result);
        if (reading.pager.problem) {
          report({
            message: `The pages of ${request.method} never end.`,
            evidence: `"nextCursor": ${JSON.stringify(result.nextCursor)}`,
            path: ['result', 'nextCursor'],
          });
        }
      },
    };
  },
};
