import type { Commands, Input } from '@mcp-inspector/api';
import { type FormEvent, type ReactElement, type ReactNode, useState } from 'react';
import { ask } from '../proxy/link.ts';
import { navigate } from '../state/route.ts';
import { useAttempt } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';

type Request = Commands['servers/connect']['params'];

interface Connecting {
  connect(request: Request): Promise<void>;
  /** Runs work whose failure shows in `feedback`. */
  attempt(work: () => unknown): Promise<void>;
  /** The inputs that are still needed, or the failure. */
  feedback: ReactNode;
}

export function useConnect(): Connecting {
  const [attempt, error] = useAttempt();
  const [asking, setAsking] = useState<{ request: Request; inputs: Input[] }>();

  async function connect(request: Request): Promise<void> {
    const outcome = await ask('servers/connect', request);
    if ('session' in outcome) navigate({ session: outcome.session });
    else setAsking({ request, inputs: outcome.inputs });
  }

  const feedback = (
    <>
      {asking && (
        <Inputs
          inputs={asking.inputs}
          onCancel={() => setAsking(undefined)}
          onAnswer={(answers) => attempt(() => connect({ ...asking.request, answers }))}
        />
      )}
      {error && (
        <Notice tone="error" className="whitespace-pre-wrap">
          {error}
        </Notice>
      )}
    </>
  );
  return { connect, attempt, feedback };
}

interface InputsProps {
  inputs: Input[];
  onAnswer(answers: Record<string, string>): void;
  onCancel(): void;
}

function Inputs({ inputs, onAnswer, onCancel }: InputsProps): ReactElement {
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    onAnswer(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
  }
  return (
    <form
      aria-label="Values that the server needs"
      onSubmit={submit}
      onKeyDown={({ key }) => key === 'Escape' && onCancel()}
      className="space-y-2 bg-panel px-4 py-2"
    >
      {inputs.map(({ id, description = id, password, options, default: initial }, index) => {
        const control = {
          name: id,
          defaultValue: initial,
          autoFocus: index === 0,
          className: 'control block w-full max-w-sm font-mono',
        };
        return (
          // biome-ignore lint/a11y/noLabelWithoutControl: the control is one of the two inside
          <label key={id} className="block space-y-1 text-sm">
            <span className="wrap-anywhere block">{description}</span>
            {options ? (
              <select {...control}>
                {options.map((option) => (
                  <option key={option}>{option}</option>
                ))}
              </select>
            ) : (
              <input {...control} type={password ? 'password' : 'text'} autoComplete="off" />
            )}
          </label>
        );
      })}
      <div className="flex gap-2">
        <Button look="primary" type="submit">
          Continue
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </form>
  );
}
