import { type Cases, legacy, type Script, tool } from '../../testing/script.ts';

const having = (length: number): Script =>
  legacy().tools(...Array.from({ length }, (_, index) => tool({ name: `t${index}` })));

export const cases: Cases = {
  valid: {
    'forty tools': having(40),
  },
  invalid: [
    ['info: The server has 41 tools, and Cursor takes 40', having(41)],
    ['warning: The server has 129 tools, and VS Code takes 128', having(129)],
  ],
};
