import { modelText } from '../../model-text.ts';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

/** Joiners and direction marks are left alone: emoji, Persian and Hebrew need them. */
const INVISIBLE =
  /[\u200B\u202A-\u202E\u2060-\u2064\uFEFF\u{E0000}-\u{E007F}]|[^\P{Cc}\t\n\r]|[\u200C\u200D]{3}|[\uFE00-\uFE0F\u{E0100}-\u{E01EF}]{2}/u;
/** The flags of England, Scotland and Wales are spelt with tag characters. */
const FLAG = /\u{1F3F4}[\u{E0061}-\u{E007A}]{5}\u{E007F}/gu;
const TAGS = /[\u{E0020}-\u{E007E}]/gu;
const TAG_OFFSET = 0xe0000;

export const invisibleCharacters: Rule = {
  id: 'invisible-characters',
  severity: 'warning',
  summary: 'Characters in a name, description or instructions that a model reads and people can’t see.',
  why: 'They can carry instructions past whoever reviews the tool.',
  fix: 'Remove them. If you didn’t put them there, don’t trust where the text came from.',
  source: SPEC.tools,
  create: (report) =>
    modelText((whole, path) => {
      if (!INVISIBLE.test(whole)) return;
      const text = whole.replace(FLAG, '');
      const code = INVISIBLE.exec(text)?.[0].codePointAt(0);
      if (code === undefined) return;
      const hidden = (text.match(TAGS) ?? [])
        .map((tag) => String.fromCodePoint((tag.codePointAt(0) as number) - TAG_OFFSET))
        .join('');
      const name = `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
      report({
        message: `"${path.at(-1)}" has an invisible character, ${name}.`,
        evidence: hidden ? `The hidden text reads: ${hidden}` : undefined,
        path,
      });
    }),
};
