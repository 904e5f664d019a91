import { MASK, type Target } from '@mcp-inspector/target';

/** A place in a target where the log has a mask instead of a secret. */
export interface Blank {
  label: string;
  /** The text that has the mask, where the label doesn't say all. */
  around?: string;
  /** A variable or a header can be left out. A part of the command or the URL can't. */
  isRequired: boolean;
}

type Fill = (blank: Blank) => string;

/** The target with each mask replaced by what `fill` gives for it. A named value that stays blank is left out. */
export function filledIn(target: Target, fill: Fill): Target {
  function fillText(text: string, name: string, isRequired = true): string | undefined {
    const [first, ...rest] = text.split(MASK);
    const around = text === MASK ? undefined : text;
    const secrets = rest.map((_, at) =>
      fill({ label: rest.length > 1 ? `${name} (${at + 1})` : name, around, isRequired }),
    );
    return secrets.includes('') ? undefined : first + rest.map((after, at) => secrets[at] + after).join('');
  }
  function fillNamed(values: Record<string, string> = {}): Record<string, string> {
    const filled = Object.entries(values).map(([name, value]) => [name, fillText(value, name, false)]);
    return Object.fromEntries(filled.filter(([, value]) => value !== undefined));
  }
  if (target.type === 'command') {
    const args = target.args.map((arg, at) => fillText(arg, `Argument ${at + 1}`) ?? arg);
    return { ...target, args, env: fillNamed(target.env) };
  }
  const { url, headers, oauth } = target;
  return {
    ...target,
    url: fillText(url, 'URL') ?? url,
    headers: fillNamed(headers),
    oauth: oauth && {
      ...oauth,
      clientSecret: oauth.clientSecret && fillText(oauth.clientSecret, 'Client secret', false),
      // A key doesn't fit on a line. Without it, the sign-in says what it lacks.
      privateKey: undefined,
    },
  };
}

export function blanksOf(target: Target): Blank[] {
  const blanks: Blank[] = [];
  filledIn(target, (blank) => {
    blanks.push(blank);
    return '';
  });
  return blanks;
}
