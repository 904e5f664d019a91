/** The path of a member, as diffs print it: `content.0.text`. */
export const pathTo = (parent: string, key: string | number | undefined): string =>
  parent === '' ? String(key) : `${parent}.${key}`;

const WILDCARDS: Record<string, string> = { '**.': '(?:[^]*\\.)?', '**': '[^]*', '*': '[^.]*' };

/** Tells whether a path is one of these, in which `*` is any one step and `**` any number of steps. */
export function pathMatcher(globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const sources = globs.map((glob) =>
    glob.replace(/(?:\*{2,}\.)+|\*+|[\\^$.+?()[\]{}|]/g, (token) =>
      token.startsWith('*') ? (WILDCARDS[token.replace(/^\*\*.*?(\.?)$/, '**$1')] as string) : `\\${token}`,
    ),
  );
  const pattern = new RegExp(`^(?:${sources.join('|')})$`);
  return (path) => pattern.test(path);
}
