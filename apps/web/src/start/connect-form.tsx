import type { Commands, Draft, Problem } from '@mcp-inspector/api';
import { describeTarget, maskTarget } from '@mcp-inspector/target';
import { type ClipboardEvent, type FormEvent, type KeyboardEvent, type ReactElement, useState } from 'react';
import { ask } from '../proxy/link.ts';
import { useStore } from '../state/store.ts';
import { Button } from '../ui/button.tsx';
import { Heading } from '../ui/facts.tsx';
import { FormFields } from './form-fields.tsx';
import { draftFrom, EMPTY_FORM, type FormValues, formOf, isUrlLine, unchangedLine } from './form-values.ts';
import { ProblemList } from './problem-list.tsx';
import { typed } from './typed-form.ts';
import { useConnect } from './use-connect.tsx';

type Pasted = Commands['servers/readPasted']['result'][number];

const LINE_ID = 'connect-line';

/** Puts a server into the form. With `replacing`, Save changes that saved server. */
export function editInForm(draft: Draft, replacing?: string): void {
  typed.set({ ...formOf(draft), replacing });
  document.getElementById(LINE_ID)?.focus();
}

/** A bare command line or URL stays as it was pasted, and so do the fields below it. */
function saysOnlyItself(text: string, { name, target }: Draft): boolean {
  if (name !== undefined) return false;
  return target.type === 'url' ? isUrlLine(text) : text.trim().replace(/^["']/, '').startsWith(target.command);
}

export function ConnectForm({ onSaved }: { onSaved(): void }): ReactElement {
  const form = useStore(typed);
  const { connect, attempt, feedback } = useConnect();
  const [choices, setChoices] = useState<Pasted[]>([]);
  const [mistakes, setMistakes] = useState<{ line: string; problems: Problem[] }>();
  const change = (changed: Partial<FormValues>): void => typed.set({ ...typed.get(), ...changed });

  /** Spreads a snippet over the fields, so that the user sees what will run. */
  function unpack({ draft, problems }: Pasted): void {
    const { replacing } = typed.get();
    editInForm({ ...draft, name: draft.name ?? replacing }, replacing);
    setMistakes({ line: typed.get().line, problems });
  }

  async function withDraft(use: (draft: Draft) => Promise<void>): Promise<void> {
    const known = unchangedLine(form);
    const pasted = known ? [{ draft: known, problems: [] }] : await ask('servers/readPasted', { text: form.line });
    const [only] = pasted;
    if (only && pasted.length === 1) await use(draftFrom(form, only.draft));
    else setChoices(pasted);
  }

  async function paste({ clipboardData, currentTarget: box }: ClipboardEvent<HTMLTextAreaElement>): Promise<void> {
    const text = clipboardData.getData('text/plain');
    if (box.selectionEnd - box.selectionStart < box.value.length) return;
    // Part of a line may be no server yet. Connect says so, if it stays that way.
    const pasted = await ask('servers/readPasted', { text }).catch(() => []);
    const [only] = pasted;
    if (!only || typed.get().line.trim() !== text.replaceAll('\r\n', '\n').trim()) return;
    setChoices(pasted.length > 1 ? pasted : []);
    if (pasted.length === 1 && !saysOnlyItself(text, only.draft)) unpack(only);
  }

  function submit(event: FormEvent | KeyboardEvent): void {
    event.preventDefault();
    void attempt(() => withDraft((draft) => connect({ draft })));
  }

  function clear(): void {
    typed.set(EMPTY_FORM);
    setChoices([]);
  }

  async function save(draft: Draft): Promise<void> {
    if (!draft.name) document.getElementById('connect-name')?.focus();
    await ask('servers/save', { draft, replacing: form.replacing });
    clear();
    onSaved();
  }

  return (
    <>
      <form aria-label="Connection" onSubmit={submit} className="space-y-3 p-4">
        <Heading>{form.replacing ? 'Edit a saved server' : 'Connect to a server'}</Heading>
        <div className="space-y-1">
          <textarea
            id={LINE_ID}
            aria-label="Command, URL or config"
            // biome-ignore lint/a11y/noAutofocus: typing here is what the screen is for
            autoFocus
            spellCheck={false}
            placeholder="uv run server.py"
            className="control field-sizing-content block max-h-64 min-h-14 w-full resize-none font-mono"
            value={form.line}
            onChange={({ target }) => change({ line: target.value })}
            onPaste={paste}
            onKeyDown={(event) =>
              event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing && submit(event)
            }
          />
          <p className="text-muted text-sm">
            A command or a URL. Or paste a config snippet, or a <code>claude mcp add</code> line.
          </p>
        </div>
        {choices.length > 0 && (
          <fieldset className="flex min-w-0 flex-col items-start gap-1 text-sm">
            <legend className="pb-1">The snippet has several servers. Choose one:</legend>
            {choices.map((choice) => (
              <Button key={choice.draft.name} className="max-w-full font-mono" onClick={() => unpack(choice)}>
                {choice.draft.name}
                <span className="truncate text-muted">{describeTarget(maskTarget(choice.draft))}</span>
              </Button>
            ))}
          </fieldset>
        )}
        {mistakes?.line === form.line && <ProblemList problems={mistakes.problems} />}
        <FormFields form={form} change={change} />
        <div className="flex gap-2">
          <Button look="primary" type="submit">
            Connect
          </Button>
          <Button onClick={() => attempt(() => withDraft(save))}>Save</Button>
          {(form.line || form.replacing) && <Button onClick={clear}>{form.replacing ? 'Cancel' : 'Clear'}</Button>}
        </div>
      </form>
      {feedback}
    </>
  );
}
