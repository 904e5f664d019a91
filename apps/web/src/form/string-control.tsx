import { asString } from '@mcp-inspector/json';
import { ABSENT } from '@mcp-inspector/schema';
import { Calendar, Paperclip } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { formatCount } from '../ui/format.ts';
import { type ControlProps, useForm } from './form-context.ts';
import { placeholderOf, textOf } from './placeholder.ts';
import { SuggestingInput } from './suggesting-input.tsx';

const COMPLETION_PAUSE_MS = 120;
/** A text box that holds more than this makes every key slow. */
const LONGEST_SHOWN = 50_000;
const MOST_ROWS = 12;
const PICKER_TYPES: Record<string, string> = { date: 'date', 'date-time': 'datetime-local', time: 'time' };

export function StringControl({ field, common }: ControlProps): ReactElement {
  const { edit, suggest } = useForm();
  const [showsAll, setShowsAll] = useState(false);
  const [text, placeholder] = [textOf(field), placeholderOf(field)];
  const format = asString(field.shape.keyword('format')) ?? '';
  const encoding = asString(field.shape.keyword('contentEncoding')) ?? format;
  const isFile = /^(?:base64(?:url)?|byte)$/.test(encoding);
  const isProse = !isFile && field.shape.keyword('contentMediaType') !== undefined;
  const set = (typed: string): void =>
    edit(field, typed === '' && field.role === 'optional' ? ABSENT : { kind: 'string', text: typed });

  /** A stray Enter must not put an unseen newline in a name. Shift+Enter starts a second line. */
  function onKeyDown(event: KeyboardEvent): void {
    const isPlainEnter = event.key === 'Enter' && !event.shiftKey && !event.ctrlKey && !event.metaKey;
    if (isPlainEnter && !isProse && !text.includes('\n')) event.preventDefault();
  }

  if (suggest && field.path.length === 1 && !text.includes('\n')) {
    return (
      <SuggestingInput
        {...common}
        value={text}
        placeholder={placeholder}
        pauseMs={COMPLETION_PAUSE_MS}
        suggest={(typed) => suggest(field, typed)}
        onChange={set}
      />
    );
  }
  const isFolded = text.length > LONGEST_SHOWN && !showsAll;
  return (
    <>
      {isFolded ? (
        <input {...common} readOnly value={`${formatCount(text.length)} characters: ${text.slice(0, 80)}…`} />
      ) : (
        <textarea
          {...common}
          className={`${common.className} field-sizing-content max-h-56 resize-none ${isProse ? 'min-h-16' : ''}`}
          rows={text.split('\n', MOST_ROWS).length}
          spellCheck={false}
          value={text}
          placeholder={placeholder}
          onChange={({ target }) => set(target.value)}
          onKeyDown={onKeyDown}
        />
      )}
      {isFolded && <Button onClick={() => setShowsAll(true)}>Edit</Button>}
      {Object.hasOwn(PICKER_TYPES, format) && <DatePicker format={format} label={common['aria-label']} onPick={set} />}
      {isFile && <FilePicker urlSafe={encoding === 'base64url'} label={common['aria-label']} onPick={set} />}
    </>
  );
}

interface PickerProps {
  label: string;
  onPick(text: string): void;
}

/** The browser's picker fills the text box, where the value can then be anything. */
function DatePicker({ format, label, onPick }: PickerProps & { format: string }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  function pick(local: string): void {
    if (format === 'date') return onPick(local);
    const minutes = -(format === 'time' ? new Date() : new Date(local)).getTimezoneOffset();
    const offset =
      minutes === 0
        ? 'Z'
        : `${minutes < 0 ? '-' : '+'}${new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16)}`;
    onPick(`${local}:00${offset}`);
  }
  return (
    <span className="relative pt-0.5">
      <input
        ref={picker}
        type={PICKER_TYPES[format]}
        aria-hidden
        tabIndex={-1}
        className="invisible absolute right-0 bottom-0 size-0"
        onChange={({ target }) => target.value && pick(target.value)}
      />
      <IconButton icon={Calendar} label={`Pick ${label}`} onClick={() => picker.current?.showPicker()} />
    </span>
  );
}

function FilePicker({ urlSafe, label, onPick }: PickerProps & { urlSafe: boolean }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  function read(file: File): void {
    const reader = new FileReader();
    reader.onload = () => {
      const base64 = String(reader.result).replace(/^[^,]*,?/, '');
      onPick(urlSafe ? base64.replaceAll('+', '-').replaceAll('/', '_') : base64);
    };
    reader.readAsDataURL(file);
  }
  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        value=""
        onChange={({ target }) => target.files?.[0] && read(target.files[0])}
      />
      <Button icon={Paperclip} onClick={() => picker.current?.click()}>
        File<span className="sr-only"> for {label}</span>
      </Button>
    </>
  );
}
