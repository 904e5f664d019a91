import { asString } from '@mcp-inspector/json';
import { ABSENT } from '@mcp-inspector/schema';
import { Calendar, Paperclip } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { type ControlProps, useForm } from './form-context.ts';
import { placeholderOf, textOf } from './placeholder.ts';
import { TextBox } from './text-box.tsx';

const COMPLETION_PAUSE_MS = 120;
const PICKER_TYPES: Record<string, string> = { date: 'date', 'date-time': 'datetime-local', time: 'time' };

export function StringControl({ field, common }: ControlProps): ReactElement {
  const { edit, suggest } = useForm();
  const format = asString(field.shape.keyword('format')) ?? '';
  const encoding = asString(field.shape.keyword('contentEncoding')) ?? format;
  const isFile = /^(?:base64(?:url)?|byte)$/.test(encoding);
  const isProse = !isFile && field.shape.keyword('contentMediaType') !== undefined;
  const set = (text: string): void => edit(field, { kind: 'string', text });
  return (
    <>
      <TextBox
        {...common}
        className={`${common.className} ${isProse ? 'min-h-16' : ''}`}
        isMultiline={isProse}
        value={textOf(field)}
        placeholder={placeholderOf(field)}
        pauseMs={COMPLETION_PAUSE_MS}
        suggest={suggest && (async (typed) => (await suggest(field, typed)).map((text) => ({ text })))}
        onChange={(typed) => (typed === '' && field.role === 'optional' ? edit(field, ABSENT) : set(typed))}
      />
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
