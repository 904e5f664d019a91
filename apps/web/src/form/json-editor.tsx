import { lazy } from '../ui/lazy.tsx';

export interface JsonEditorProps {
  label: string;
  value: string;
  onChange(text: string): void;
}

/** An editor for JSON text, valid or not. Its code loads when it is first shown. */
export const JsonEditor = lazy<JsonEditorProps>(
  () => import('./code-editor.tsx'),
  () => <div className="control h-24" />,
);
