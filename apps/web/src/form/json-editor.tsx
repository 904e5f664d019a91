import { lazy, type ReactElement, Suspense } from 'react';

const CodeEditor = lazy(() => import('./code-editor.tsx'));

export interface JsonEditorProps {
  label: string;
  value: string;
  onChange(text: string): void;
}

/** An editor for JSON text, valid or not. Its code loads when it is first shown. */
export function JsonEditor(props: JsonEditorProps): ReactElement {
  return (
    <Suspense fallback={<div className="control h-24" />}>
      <CodeEditor {...props} />
    </Suspense>
  );
}
