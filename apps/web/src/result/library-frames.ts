const LIBRARY_FRAME =
  /^[\s|]*(?:File "(?:<|.*(?:site-packages|[\\/]lib[\\/]python))|at .*(?:node_modules|node:internal))/i;

const indentOf = (line: string): number => line.search(/[^\s|]/);

/** Python's and Node's stack traces, with each stretch of frames inside libraries reduced to one line. */
export function foldLibraryFrames(lines: readonly string[]): string[] {
  const kept: string[] = [];
  let folded: { indent: number; count: number } | undefined;
  for (const line of lines) {
    if (LIBRARY_FRAME.test(line)) {
      if (folded) kept.pop();
      folded = { indent: indentOf(line), count: (folded?.count ?? 0) + 1 };
      kept.push(
        `${line.slice(0, folded.indent)}… ${folded.count} ${folded.count > 1 ? 'frames' : 'frame'} in libraries`,
      );
    } else if (!folded || indentOf(line) <= folded.indent) {
      // What is indented further is the frame's source.
      folded = undefined;
      kept.push(line);
    }
  }
  return kept;
}
