import { isSecretName } from '@mcp-inspector/target';
import { Lock, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../ui/button.tsx';
import type { Pair } from './form-values.ts';

interface PairRowsProps {
  noun: 'Variable' | 'Header';
  pairs: Pair[];
  onChange(pairs: Pair[]): void;
}

/** Names and values. The last row is always blank, and typing in it adds another. */
export function PairRows({ noun, pairs, onChange }: PairRowsProps): ReactElement {
  const rows: Pair[] = [...pairs, { name: '', value: '' }];
  return (
    <div className="col-span-2 space-y-1">
      <p className="text-muted text-sm">{noun}s</p>
      {rows.map((pair, index) => {
        const change = (changed: Partial<Pair>): void => onChange(pairs.toSpliced(index, 1, { ...pair, ...changed }));
        const [label, isBlank] = [`${noun} ${index + 1}`, index === pairs.length];
        const byName = isSecretName(pair.name);
        const hidden = (byName || pair.secret) && !pair.value.includes('${');
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row is known only by its place
          <div key={index} className="flex items-center gap-1">
            <input
              aria-label={`${label} name`}
              placeholder={noun === 'Variable' ? 'NAME' : 'Name'}
              spellCheck={false}
              className="control w-2/5 font-mono"
              value={pair.name}
              onChange={({ target }) => change({ name: target.value })}
            />
            <input
              aria-label={`${label} value`}
              placeholder={`value or \${NAME}`}
              spellCheck={false}
              autoComplete="off"
              className={`control flex-1 font-mono ${hidden && pair.value ? 'not-focus:[-webkit-text-security:disc]' : ''}`}
              value={pair.value}
              onChange={({ target }) => change({ value: target.value })}
            />
            <span className={`flex ${isBlank ? 'invisible' : ''}`}>
              <IconButton
                icon={Lock}
                label={`${label} is a secret`}
                aria-pressed={byName || pair.secret === true}
                disabled={byName}
                onClick={() => change({ secret: !pair.secret })}
              />
              <IconButton
                icon={X}
                label={`Remove ${label.toLowerCase()}`}
                onClick={() => onChange(pairs.toSpliced(index, 1))}
              />
            </span>
          </div>
        );
      })}
    </div>
  );
}
