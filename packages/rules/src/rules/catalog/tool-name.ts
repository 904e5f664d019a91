import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const toolName: Rule = {
  id: 'tool-name',
  severity: 'warning',
  summary: 'A tool name that is empty, over 128 characters, or has a character outside `A-Z a-z 0-9 _ - .`',
  why: 'Model APIs accept few characters in a tool’s name, so hosts rename such a tool or leave it out.',
  fix: 'Use letters, digits, _ and -. A name for people goes in "title".',
  source: SPEC.toolNames,
  create: (report) => ({
    item({ kind, key }) {
      if (kind !== 'tools' || key === undefined) return;
      const odd = /[^\w.-]/u.exec(key)?.[0];
      if (odd)
        report({
          message: `The tool’s name has ${odd === ' ' ? 'a space' : `the character ${JSON.stringify(odd)}`}.`,
          path: ['name'],
        });
      else if (key === '' || key.length > 128)
        report({ message: `The tool’s name is ${key ? 'over 128 characters long' : 'empty'}.`, path: ['name'] });
    },
  }),
};
