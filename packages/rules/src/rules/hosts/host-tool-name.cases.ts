import { type Cases, legacy, type Script, tool } from '../../testing/script.ts';

const named = (...names: string[]): Script => legacy().tools(...names.map((name) => tool({ name })));

export const cases: Cases = {
  valid: {
    'one name twice, which is another rule’s': named('add', 'add'),
    'a name that just fits': legacy().tool({ name: 'a'.repeat(52) }),
  },
  invalid: [
    ['warning: The full name is over 63 characters, so Gemini CLI', legacy().tool({ name: 'a'.repeat(54) })],
    ['info: The full name is over 64 characters, so Codex', legacy().tool({ name: 'a'.repeat(53) })],
    ['Cline can’t give its model this name', legacy().tool({ name: 'notes.add' })],
    ['info: Claude Code gives this tool and "notes_add" one name', named('notes_add', 'notes.add')],
    ['warning: Gemini CLI gives this tool and "notes/add" one name', named('notes/add', 'notes add')],
    [
      'warning: Gemini CLI gives this tool and',
      named(...['x', 'y'].map((middle) => 'a'.repeat(30) + middle + 'b'.repeat(30))),
    ],
  ],
};
