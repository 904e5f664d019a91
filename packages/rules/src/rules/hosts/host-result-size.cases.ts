import { type Cases, legacy } from '../../testing/script.ts';

const long = { content: [{ type: 'text', text: 'a'.repeat(50_001) }] };

export const cases: Cases = {
  valid: {
    'a limit that the tool raises': legacy()
      .tool({ _meta: { 'anthropic/maxResultSizeChars': 60_000 } })
      .call(long),
  },
  invalid: [['warning: The result is long. Above 50,000 characters, Claude Code', legacy().tool().call(long)]],
};
