import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const structuredWithoutText: Rule = {
  id: 'structured-without-text',
  severity: 'info',
  summary: 'A result with structured content and no content blocks.',
  why: 'A host that reads only "content" gives its model an empty result.',
  fix: 'Also return the same JSON in a text block.',
  source: SPEC.structuredContent,
  create: (report) => ({
    toolResult({ result: { content, structuredContent } }) {
      if (
        structuredContent === undefined ||
        structuredContent === null ||
        !Array.isArray(content) ||
        content.length > 0
      )
        return;
      report({ message: 'The result has "structuredContent" but an empty "content".', path: ['content'] });
    },
  }),
};
