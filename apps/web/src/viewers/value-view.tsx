import type { JsonNode } from '@mcp-inspector/json';
import { type ReactElement, useMemo, useState } from 'react';
import { useJson } from '../state/json.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Choice } from '../ui/choice.tsx';
import { CopyButton } from '../ui/copy.tsx';
import { lazy } from '../ui/lazy.tsx';
import { JsonTable, tableIn } from './json-table.tsx';
import { JsonTree } from './json-tree.tsx';
import { TextView } from './text-view.tsx';
import { ViewerBar, type ViewerProps } from './viewer-bar.tsx';

const Markdown = lazy(() => import('./markdown.tsx'));

/** Markdown is drawn whole, so only this much of it stays instant. */
const LONGEST_MARKDOWN = 32_000;
const MARKUP = /^#{1,6} |^```|^\s*[-*] |\*\*\S|\]\(|^\|.*\|$/m;

/** Structured content: a table if it has that shape, and always a tree. */
export function JsonView({ node, caption }: ViewerProps & { node: JsonNode }): ReactElement {
  const table = useMemo(() => tableIn(node), [node]);
  const [chosen, choose] = useState<'Table' | 'Tree'>('Table');
  const captioned = (
    <>
      {caption}
      {table && <Choice options={['Table', 'Tree']} chosen={chosen} onChoose={choose} />}
    </>
  );
  return table && chosen === 'Table' ? (
    <JsonTable array={table} caption={captioned} />
  ) : (
    <JsonTree node={node} caption={captioned} />
  );
}

/** A server's text in the way that suits it, with the plain text always one click away. */
export function SmartText({
  text,
  mimeType,
  caption,
}: ViewerProps & { text: string; mimeType?: string }): ReactElement {
  const { value: json } = useJson(/^\s*[[{]/.test(text.slice(0, 100)) ? text : undefined);
  const isMarkdown = !json && text.length <= LONGEST_MARKDOWN && (mimeType === 'text/markdown' || MARKUP.test(text));
  // A comment in a script looks like a heading, so a heading alone is not enough.
  const isSurelyMarkdown =
    isMarkdown && (mimeType === 'text/markdown' || (/^#{1,3} /.test(text) && /\*\*\S|^```|^[-*] /m.test(text)));
  const options = json
    ? (['Tree', 'Text'] as const)
    : isMarkdown
      ? (['Markdown', 'Text'] as const)
      : (['Text'] as const);
  const [chosen, choose] = useState<'Tree' | 'Markdown' | 'Text'>();
  const way = options.find((option) => option === chosen) ?? (json ? 'Tree' : isSurelyMarkdown ? 'Markdown' : 'Text');
  const captioned = (
    <>
      {caption}
      <Choice options={options} chosen={way} onChoose={choose} />
    </>
  );
  if (way === 'Tree' && json) return <JsonTree node={json} caption={captioned} />;
  if (way !== 'Markdown') return <TextView text={text} caption={captioned} />;
  return (
    <div>
      <ViewerBar caption={captioned}>
        <CopyButton label="Copy text" text={() => text} />
      </ViewerBar>
      <Boundary>
        <div className="px-3 pb-3">
          <Markdown text={text} />
        </div>
      </Boundary>
    </div>
  );
}
