import { type AST, RegExpParser } from '@eslint-community/regexpp';

const MAX_STEPS = 20_000;
const LONGEST_PATTERN = 2000;
const PLAIN_CHARACTERS = [...'abcdefghijklmnopqrstuvwxyz1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ-_.+/:@#$%&*=!?,; '];

interface Wanted {
  least: number;
  most: number;
  /** Different variants give different texts, where the pattern has a choice of characters. */
  variant: number;
}

/** Text that a server's pattern matches, made without running it, since it may never end. Lookarounds are ignored. */
export function textMatching(source: string, { least, most, variant }: Wanted): string | undefined {
  if (source.length > LONGEST_PATTERN) return undefined;
  let steps = 0;
  /** How many more repeats than their minimum the quantifiers may still take between them. */
  let spare = 0;

  function write(node: AST.Pattern | AST.Element): string {
    if (++steps > MAX_STEPS) throw new RangeError('The text would be too long');
    if ('alternatives' in node && node.type !== 'Assertion')
      return (node.alternatives[0]?.elements ?? []).map(write).join('');
    if (node.type === 'Character') return String.fromCodePoint(node.value);
    if (node.type === 'CharacterClass' || node.type === 'CharacterSet') return characterOf(node, variant);
    if (node.type !== 'Quantifier') return '';
    const more = Math.min(spare, node.max - node.min);
    spare -= more;
    return Array.from({ length: Math.min(node.min + more, MAX_STEPS) }, () => write(node.element)).join('');
  }

  try {
    const pattern = new RegExpParser().parsePattern(source, 0, source.length, { unicode: true });
    const shortest = write(pattern);
    spare = Math.min(Math.max(least, 1), most) - shortest.length;
    if (spare <= 0) return shortest;
    const longer = write(pattern);
    return longer.length > most ? shortest : longer.padEnd(least, 'x');
  } catch {
    // Python and Go accept patterns that JavaScript doesn't.
    return undefined;
  }
}

function characterOf(node: AST.CharacterClass | AST.CharacterSet, variant: number): string {
  const named = (node.type === 'CharacterClass' ? node.elements : []).flatMap((element) => {
    const character = element.type === 'CharacterClassRange' ? element.min : element;
    return character.type === 'Character' ? [String.fromCodePoint(character.value)] : [];
  });
  // One class against one character can't backtrack.
  const matcher = new RegExp(node.raw, 'u');
  const fitting = [...new Set([...PLAIN_CHARACTERS, ...named])].filter((character) => matcher.test(character));
  return fitting[variant % fitting.length] ?? '';
}
