import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { type ReactElement, useEffect, useRef } from 'react';
import type { JsonEditorProps } from './json-editor.tsx';

const EXTENSIONS = [
  json(),
  history(),
  bracketMatching(),
  EditorView.lineWrapping,
  // Mod-Enter is the page's own.
  keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.string, color: 'var(--color-string)' },
      { tag: [tags.number, tags.bool, tags.null], color: 'var(--color-literal)' },
    ]),
  ),
  EditorView.theme({
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'inherit', lineHeight: 'inherit' },
    '.cm-content': { caretColor: 'var(--color-ink)', minHeight: '5.5rem', outline: 'none' },
  }),
];

export default function CodeEditor({ label, value, onChange }: JsonEditorProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const latest = useRef({ value, onChange });
  latest.current = { value, onChange };

  useEffect(() => {
    const listener = EditorView.updateListener.of(({ state, transactions }) => {
      const isUsers = transactions.some((transaction) => transaction.docChanged && !transaction.isUserEvent('outside'));
      if (isUsers) latest.current.onChange(state.doc.toString());
    });
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    const created = new EditorView({
      parent: frame.current as HTMLElement,
      doc: latest.current.value,
      extensions: [EXTENSIONS, listener, attributes],
    });
    view.current = created;
    return () => created.destroy();
  }, [label]);

  useEffect(() => {
    const doc = view.current?.state.doc;
    if (doc && doc.toString() !== value)
      view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: value }, userEvent: 'outside' });
  }, [value]);

  return <div ref={frame} className="control p-0 font-mono focus-within:border-accent" />;
}
