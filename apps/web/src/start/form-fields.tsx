import type { ReactElement, ReactNode } from 'react';
import { Toggle } from '../ui/toggle.tsx';
import { type FormValues, isUrlLine, type TextKey } from './form-values.ts';
import { PairRows } from './pair-rows.tsx';

function Field({ label, id, children }: { label: string; id: string; children: ReactNode }): ReactElement {
  return (
    <>
      <label htmlFor={id} className="py-1 text-muted text-sm">
        {label}
      </label>
      {children}
    </>
  );
}

/** The fields for a command, or those for a URL, as the line suggests. */
export function FormFields({
  form,
  change,
}: {
  form: FormValues;
  change(changed: Partial<FormValues>): void;
}): ReactElement {
  const text = (key: TextKey, label: string, placeholder: string, type = 'text'): ReactElement => (
    <Field label={label} id={`connect-${key}`}>
      <input
        id={`connect-${key}`}
        type={type}
        placeholder={placeholder}
        spellCheck={false}
        autoComplete="off"
        className="control font-mono placeholder:font-sans"
        value={form[key]}
        onChange={({ target }) => change({ [key]: target.value })}
      />
    </Field>
  );
  return (
    <div className="grid grid-cols-[5.5rem_minmax(0,1fr)] items-start gap-x-2 gap-y-2">
      {isUrlLine(form.line) ? (
        <>
          <PairRows noun="Header" pairs={form.headers} onChange={(headers) => change({ headers })} />
          {form.base?.target.type === 'url' &&
            form.base.target.headersHelper &&
            text('headersHelper', 'Headers from', 'no command')}
          <Field label="Transport" id="connect-transport">
            <select
              id="connect-transport"
              className="control"
              value={form.transport}
              onChange={({ target }) => change({ transport: target.value })}
            >
              <option value="">Find it automatically</option>
              <option value="http">Streamable HTTP</option>
              <option value="sse">HTTP+SSE</option>
            </select>
          </Field>
          {text('clientId', 'OAuth client', 'an id, if you have one')}
          {form.clientId && text('clientSecret', 'Client secret', 'none', 'password')}
          {text('scopes', 'Scopes', 'those that the server asks for')}
          {text('caFile', 'CA file', "only the system's authorities")}
        </>
      ) : (
        <>
          <PairRows noun="Variable" pairs={form.env} onChange={(env) => change({ env })} />
          <div className="col-span-2 pb-1">
            <Toggle
              label="Also pass on all my own variables"
              checked={form.inheritAll}
              onChange={(inheritAll) => change({ inheritAll })}
            />
          </div>
          {text('envFile', '.env file', 'none')}
          {text('cwd', 'Folder', 'where the inspector was started')}
        </>
      )}
      {text('name', 'Name', 'needed only for saving')}
    </div>
  );
}
