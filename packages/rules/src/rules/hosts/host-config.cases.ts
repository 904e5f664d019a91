import { type Cases, legacy } from '../../testing/script.ts';

const problem = {
  message: 'The entry has a url and no type.',
  fix: 'Add "type": "http".',
  source: 'https://notes.example',
};

export const cases: Cases = {
  valid: {
    'a sound entry': legacy({ origin: { host: 'Claude Code', file: '.mcp.json', problems: [] } }),
  },
  invalid: [
    [
      'warning: The entry has a url and no type. .mcp.json Claude Code Add "type"',
      legacy({ origin: { host: 'Claude Code', file: '.mcp.json', problems: [problem] } }),
    ],
  ],
};
