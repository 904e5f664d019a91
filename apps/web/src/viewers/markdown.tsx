import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { createElement, Fragment, type ReactElement, type ReactNode, useMemo } from 'react';
import { ExternalLink } from '../ui/external-link.tsx';

/** Markdown as React elements. HTML in it stays text, and an image stays a link, so nothing runs or loads. */
export default function Markdown({ text }: { text: string }): ReactElement {
  const tokens = useMemo(() => Lexer.lex(text), [text]);
  return <div className="wrap-anywhere space-y-2">{renderAll(tokens)}</div>;
}

const all = (nodes: ReactNode[]): ReactNode => createElement(Fragment, null, ...nodes);
const renderAll = (tokens: Token[] = []): ReactNode => all(tokens.map((token) => render(token as MarkedToken)));

function render(token: MarkedToken): ReactNode {
  switch (token.type) {
    case 'space':
    case 'def':
      return null;
    case 'heading':
      return <p className={`pt-1 font-semibold ${token.depth === 1 ? 'text-lg' : ''}`}>{renderAll(token.tokens)}</p>;
    case 'paragraph':
      return <p>{renderAll(token.tokens)}</p>;
    case 'blockquote':
      return <blockquote className="space-y-2 border-l-2 pl-3 text-muted">{renderAll(token.tokens)}</blockquote>;
    case 'list': {
      const items = all(token.items.map((item) => createElement('li', null, renderAll(item.tokens))));
      return token.ordered ? (
        <ol start={Number(token.start)} className="list-decimal pl-6">
          {items}
        </ol>
      ) : (
        <ul className="list-disc pl-5">{items}</ul>
      );
    }
    case 'checkbox':
      return token.checked ? '☑ ' : '☐ ';
    case 'code':
      return <pre className="whitespace-pre-wrap rounded bg-panel p-2 font-mono text-sm">{token.text}</pre>;
    case 'codespan':
      return <code className="rounded bg-hover px-1 font-mono text-sm">{token.text}</code>;
    case 'strong':
    case 'em':
    case 'del':
      return createElement(token.type, null, renderAll(token.tokens));
    case 'link':
      return <ExternalLink href={token.href}>{renderAll(token.tokens)}</ExternalLink>;
    case 'image':
      return <ExternalLink href={token.href}>[image: {token.text || token.href.slice(0, 80)}]</ExternalLink>;
    case 'br':
    case 'hr':
      return createElement(token.type);
    case 'table':
      return renderTable(token);
    case 'text':
      return token.tokens ? renderAll(token.tokens) : token.text;
    case 'escape':
      return token.text;
    default:
      return token.raw;
  }
}

function renderTable({ header, rows }: Tokens.Table): ReactNode {
  const row = (cells: Tokens.TableCell[]): ReactNode =>
    createElement(
      'tr',
      null,
      ...cells.map((cell) =>
        createElement(cell.header ? 'th' : 'td', { className: 'border px-2 py-0.5 text-left' }, renderAll(cell.tokens)),
      ),
    );
  return (
    <table className="text-sm">
      <thead>{row(header)}</thead>
      <tbody>{all(rows.map(row))}</tbody>
    </table>
  );
}
