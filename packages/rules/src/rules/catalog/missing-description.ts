import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const missingDescription: Rule = {
  id: 'missing-description',
  severity: 'warning',
  summary: 'A tool with no description; and as a note, a prompt with none.',
  why: 'A model chooses among tools by their descriptions, and people choose among prompts by theirs.',
  fix: 'Say what it does and when to use it. In Python, the function’s docstring becomes the description.',
  source: SPEC.tools,
  create: (report, session) => ({
    item({ kind, key, fields: { description = '' } }) {
      if (key === undefined || typeof description !== 'string' || description.trim()) return;
      if (kind === 'tools') report({ message: 'The tool has no description.' });
      if (kind === 'prompts')
        report({ message: 'The prompt has no description.', severity: 'info', source: SPEC.prompts(session.revision) });
    },
  }),
};
