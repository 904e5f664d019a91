import { catalogChanges, type ItemChange } from '@mcp-inspector/changes';
import { type CatalogItem, LIST_KINDS, LISTS, type ListKind, type Log } from '@mcp-inspector/log';
import { plural, UsageError } from '@mcp-inspector/target';
import { type Define, examples } from '../command.ts';
import { CommandFailure } from '../failure.ts';
import { wholeRecording } from '../suite/recording.ts';
import { harmless, oneLine, paint, print, warn } from '../terminal/style.ts';

export const define: Define = (command) =>
  command
    .usage('[options] OLD NEW')
    .argument('<old>', 'a recording, as "list --record FILE" makes one')
    .argument('<new>', 'a later one')
    .option('--json', 'print the changes as JSON')
    .addHelpText('after', examples('diff old.jsonl new.jsonl', 'diff --json old.jsonl new.jsonl'))
    .action((oldPath: string, newPath: string, options: { json?: boolean }) => {
      const { changes, compared, gaps } = compare(oldPath, newPath);
      const breaking = changes.filter((change) => change.breaking).length;
      const found = changes.length > 0 ? `${plural(changes.length, 'change')}, ${breaking} breaking` : 'No change';
      const summary = `${found}, in ${new Intl.ListFormat('en-GB').format(compared)}.`;
      for (const gap of gaps) warn(gap);
      if (options.json) print(harmless(JSON.stringify({ breaking, compared, gaps, changes }, null, 2)));
      else print([...changes.map(textOf), ...(changes.length > 0 ? [''] : []), summary].join('\n'));
      if (breaking > 0) throw new CommandFailure('check_failed', summary, '');
    });

interface Side {
  path: string;
  /** Undefined if the recording doesn't tell. */
  items: CatalogItem[] | undefined;
  isWhole: boolean;
}

/** A list that was never read is unknown, not empty, unless the server said that it has no such list. */
function sideOf(path: string, log: Log, kind: ListKind): Side {
  const listing = log.catalog.current[kind];
  if (!listing) {
    const hasNone = log.identity !== undefined && !log.identity.capabilities[LISTS[kind].capability];
    return { path, items: hasNone ? [] : undefined, isWhole: hasNone };
  }
  const lastPage = listing.pages.at(-1);
  const leadsOn = lastPage && log.message(lastPage)?.string('result', 'nextCursor') !== undefined;
  const hasFailed = listing.problem !== undefined && !lastPage;
  return { path, items: hasFailed ? undefined : log.items(kind), isWhole: !listing.problem && !leadsOn };
}

function compare(oldPath: string, newPath: string): { changes: ItemChange[]; compared: ListKind[]; gaps: string[] } {
  const [oldLog, newLog] = [wholeRecording(oldPath).log, wholeRecording(newPath).log];
  const [changes, compared, gaps]: [ItemChange[][], ListKind[], string[]] = [[], [], []];
  for (const kind of LIST_KINDS) {
    if (!oldLog.catalog.current[kind] && !newLog.catalog.current[kind]) continue;
    const [old, fresh] = [sideOf(oldPath, oldLog, kind), sideOf(newPath, newLog, kind)];
    for (const { path, items, isWhole } of [old, fresh]) {
      if (!items) gaps.push(`${path} has no list of ${kind}, so they were not compared.`);
      else if (!isWhole) gaps.push(`${path} has only a part of the ${kind}, so those that it lacks were not compared.`);
    }
    if (!old.items || !fresh.items) continue;
    compared.push(kind);
    const isKnown = { added: old.isWhole, removed: fresh.isWhole, altered: true };
    changes.push(catalogChanges(old.items, fresh.items).filter(({ type }) => isKnown[type]));
  }
  if (compared.length === 0) {
    throw new UsageError(
      `${oldPath} and ${newPath} have no list in common. Record each with "mcp-inspector list --record FILE".`,
    );
  }
  return { changes: changes.flat(), compared, gaps };
}

function textOf({ kind, key, type, breaking, details }: ItemChange): string {
  const { red, bold } = paint(process.stdout);
  const mark = (breaks: boolean): string => (breaks ? `  ${red('breaking')}` : '');
  return [
    `${type.padEnd(8)} ${kind.slice(0, -1)} ${bold(oneLine(key))}${mark(breaking && details.length === 0)}`,
    ...details.map((detail) => `         ${oneLine(detail.message)}${mark(detail.breaking)}`),
  ].join('\n');
}
