import { JsonNode, stringify } from '@mcp-inspector/json';
import { type CatalogItem, LIST_KINDS, LISTS, type ListKind } from '@mcp-inspector/log';
import { nearest, UsageError } from '@mcp-inspector/target';
import { resultOfList } from '../calling.ts';
import { type Define, examples } from '../command.ts';
import { type OneShot, type OneShotOptions, withOneShotOptions, withServer } from '../one-shot.ts';
import { serverFrom, takeUrl } from '../target-options.ts';
import { prettyJson } from '../terminal/result.ts';
import { oneLine, paint, print } from '../terminal/style.ts';

export const define: Define = (command, serverWords) =>
  withOneShotOptions(command)
    .usage('[tools|resources|templates|prompts] [options] TARGET')
    .argument('[operands...]')
    .option('--json', 'print the result as the server sent it')
    .addHelpText(
      'after',
      examples('list -- node server.js', 'list tools --json http://localhost:8000/mcp', 'list prompts --server notes'),
    )
    .action(async (operands: string[], options: OneShotOptions & { json?: boolean }) => {
      const url = takeUrl(operands, options, serverWords);
      const kind = kindFrom(operands);
      await withServer(await serverFrom(options, url ? [url] : serverWords), options, async (shot) => {
        const kinds = kind ? [kind] : LIST_KINDS.filter((each) => shot.client.declares(LISTS[each].capability));
        const results = await Promise.all(kinds.map((each) => resultOfList(shot, each)));
        print(
          options.json
            ? prettyJson(kind ? (results[0] as JsonNode) : merged(shot, kinds))
            : await formatCatalog(shot, kinds),
        );
      });
    });

function kindFrom([word, ...rest]: string[]): ListKind | undefined {
  const kind = LIST_KINDS.find((each) => each === word);
  if (word === undefined || (kind && rest.length === 0)) return kind;
  const meant = kind ? undefined : nearest(word, LIST_KINDS);
  throw new UsageError(
    meant
      ? `There is no list "${word}". Did you mean ${meant}?`
      : `list takes one of ${LIST_KINDS.join(', ')}. Put "--" before the server's command.`,
  );
}

function merged({ log }: OneShot, kinds: ListKind[]): JsonNode {
  return JsonNode.parse(
    stringify(Object.fromEntries(kinds.map((kind) => [LISTS[kind].field, log.listed(kind).map((node) => node.raw())]))),
  );
}

async function formatCatalog({ log }: OneShot, kinds: ListKind[]): Promise<string> {
  const { promptSchema, signature } = await import('@mcp-inspector/schema');
  const { bold, cyan, dim, yellow } = paint(process.stdout);
  const fit = (text: string): string => {
    const width = process.stdout.isTTY ? process.stdout.columns - 6 : Number.POSITIVE_INFINITY;
    return text.length > width && width > 20 ? `${text.slice(0, width - 1)}…` : text;
  };
  const formatItem = ({ kind, key, name, description, node }: CatalogItem): string => {
    if (key === undefined) return `  ${yellow(`no ${LISTS[kind].key}:`)} ${oneLine(node.text.slice(0, 200))}`;
    const schema =
      kind === 'tools'
        ? (node.get('inputSchema')?.value() ?? {})
        : kind === 'prompts'
          ? promptSchema(node.value())
          : undefined;
    const detail =
      schema === undefined
        ? `  ${[name, node.string('mimeType')].filter(Boolean).join(', ')}`
        : `(${signature(schema)})`;
    const summary = description?.trim().split(/\n\s*\n/)[0];
    return `  ${cyan(oneLine(key))}${oneLine(detail)}${summary ? `\n    ${dim(fit(oneLine(summary)))}` : ''}`;
  };
  const { serverInfo, revision } = log.identity ?? {};
  const identity = [serverInfo?.name, serverInfo?.version].filter((part) => typeof part === 'string').join(' ');
  const sections = kinds.map((kind) => {
    const items = log.items(kind);
    return [
      `${bold(kind.replace(/^./, (first) => first.toUpperCase()))} ${dim(String(items.length))}`,
      ...items.map(formatItem),
    ].join('\n');
  });
  return [
    `${bold(oneLine(identity || 'Unnamed server'))} ${dim(oneLine(revision ?? ''))}`,
    ...(sections.length > 0 ? sections : ['It declares no tools, resources or prompts.']),
  ].join('\n\n');
}
