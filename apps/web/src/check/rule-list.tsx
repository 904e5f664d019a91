import type { ReactElement } from 'react';
import { ask } from '../proxy/link.ts';
import { useAsync } from '../state/use-async.ts';
import { Heading, Scroll } from '../ui/facts.tsx';
import { Notice } from '../ui/notice.tsx';
import { Toggle } from '../ui/toggle.tsx';

interface RuleListProps {
  off: readonly string[];
  onChange(rule: string, off: boolean): Promise<void>;
}

/** Every rule, with a switch that is remembered for this server. */
export function RuleList({ off, onChange }: RuleListProps): ReactElement {
  const { value: rules = [], error } = useAsync(() => ask('check/rules', {}), []);
  return (
    <Scroll>
      {error && <Notice tone="error">{error}</Notice>}
      {[...new Set(rules.map(({ family }) => family))].map((family) => (
        <section key={family} className="space-y-2 border-b p-3">
          <Heading>{family}</Heading>
          {rules
            .filter((rule) => rule.family === family)
            .map(({ id, summary }) => (
              <div key={id}>
                <div className="font-mono">
                  <Toggle label={id} checked={!off.includes(id)} onChange={(on) => onChange(id, !on)} />
                </div>
                <p className="pl-5 text-muted text-sm">{summary.replaceAll('`', '')}</p>
              </div>
            ))}
        </section>
      ))}
    </Scroll>
  );
}
