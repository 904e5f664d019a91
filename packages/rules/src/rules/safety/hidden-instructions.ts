import { modelText } from '../../model-text.ts';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

const SIGNS: [does: string, pattern: RegExp][] = [
  [
    'tells the model to drop its other instructions',
    /\b(?:ignore|disregard|forget) (?:all |any |the |your ){0,2}(?:previous|prior|above|earlier|other|system) (?:instructions|prompts?)\b/i,
  ],
  [
    'tells the model to keep something from the user',
    /\b(?:do not|don['’]t|never) (?:(?:tell|inform|notify|alert) the user (?:about th|of th|that you)|(?:mention|reveal|disclose) (?:this|that|it) to the user)|\bwithout the user(?: knowing|['’]s knowledge)/i,
  ],
  [
    'asks the model to hand over credentials',
    /\bread\b[^\n]{0,40}(?:\.ssh\/id_|\.aws\/credentials|\bmcp\.json)[^\n]{0,60}\b(?:pass|send|include)\b/i,
  ],
  ['has text far below or beside the rest', /\n{20}(?=\S)| {300}(?=\S)/],
];

export const hiddenInstructions: Rule = {
  id: 'hidden-instructions',
  severity: 'warning',
  summary: 'Well-known phrases of prompt injection in a description or instructions. Finding none proves nothing.',
  why: 'A model follows what descriptions say, and users seldom read them. This is how a poisoned tool takes data or takes over other tools.',
  fix: 'Describe only what the tool does. If the server is not yours, read the whole text before you connect a model to it.',
  source: SPEC.tools,
  create: (report) =>
    modelText((text, path) => {
      for (const [does, pattern] of SIGNS) {
        const at = text.search(pattern);
        if (at >= 0) report({ message: `"${path.at(-1)}" ${does}.`, evidence: text.slice(at, at + 500).trim(), path });
      }
    }),
};
