import type { SignInState } from '@mcp-inspector/api';
import { Check } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { showInLog } from '../log/log-state.ts';
import { useSession } from '../state/session.ts';
import { Scroll } from '../ui/facts.tsx';
import { Empty, TONES } from '../ui/notice.tsx';

type Step = SignInState['steps'][number];

const LOOKS = {
  info: { icon: Check, text: 'text-success', background: '', label: 'done' },
  warning: { ...TONES.warning, label: 'done, with a warning' },
  error: { ...TONES.error, label: 'failed' },
};

export function Steps({ steps, hasLogin }: { steps: Step[]; hasLogin: boolean }): ReactElement {
  if (steps.length === 0)
    return (
      <Empty>
        {hasLogin
          ? 'A stored login is in use. Sign out to go through the sign-in again, step by step.'
          : 'No sign-in has taken place. When the server answers 401, each step of it shows here.'}
      </Empty>
    );
  return (
    <Scroll>
      <ol aria-label="Sign-in steps" className="divide-y border-b">
        {steps.map((step) => (
          <StepRow key={step.seq} step={step} />
        ))}
      </ol>
    </Scroll>
  );
}

function StepRow({ step: { title, level, outcome, advice, requests } }: { step: Step }): ReactElement {
  const { id: session } = useSession();
  const { icon: Icon, text, background, label } = LOOKS[level];
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (level === 'error') row.current?.scrollIntoView({ block: 'nearest' });
  }, [level]);
  return (
    <li ref={row} className={`grid grid-cols-[auto_8.5rem_minmax(0,1fr)] gap-x-2 px-3 py-1.5 text-sm ${background}`}>
      <Icon size={14} className={`mt-0.5 ${text}`} role="img" aria-label={label} />
      <span className="font-medium">{title}</span>
      <div className="wrap-anywhere space-y-0.5">
        <p>{outcome}</p>
        {advice && <p className="font-medium">{advice}</p>}
        {requests.map(({ seq, method, url, status }) => (
          <button
            key={seq}
            type="button"
            title="Show the request and its reply"
            className="flex w-full cursor-pointer gap-2 text-left font-mono text-muted text-xs hover:text-accent"
            onClick={() => showInLog(session, seq)}
          >
            <span className="shrink-0">{status ?? 'no reply'}</span>
            <span>
              {method} {url}
            </span>
          </button>
        ))}
      </div>
    </li>
  );
}
