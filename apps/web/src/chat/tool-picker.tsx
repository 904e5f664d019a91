import { offeredNames } from '@mcp-inspector/chat/tool-names';
import { isVisibleTo } from '@mcp-inspector/log';
import { type ReactElement, useMemo } from 'react';
import { ask } from '../proxy/link.ts';
import { useItems } from '../state/catalog.ts';
import { useDraft } from '../state/drafts.ts';
import { useSession } from '../state/session.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Heading } from '../ui/facts.tsx';
import { formatCount } from '../ui/format.ts';
import { VirtualList } from '../ui/virtual-list.tsx';
import { WITHHELD_DRAFT } from './turn-settings.ts';

const ROW_HEIGHT = 24;
const NONE: string[] = [];

/** Which tools the model is offered. A new tool is, until it is turned off. */
export function ToolPicker({ alwaysAllowed }: { alwaysAllowed: string[] }): ReactElement {
  const { id: session } = useSession();
  const items = useItems(['tools']);
  const aliases = useMemo(
    () =>
      offeredNames(
        (items ?? []).flatMap(({ key, node }) => (key !== undefined && isVisibleTo('model', node) ? [key] : [])),
      ),
    [items],
  );
  const names = useMemo(() => [...aliases.keys()], [aliases]);
  const [withheld = NONE, setWithheld] = useDraft<string[]>(WITHHELD_DRAFT);
  const off = useMemo(() => new Set(withheld), [withheld]);
  const offered = names.filter((name) => !off.has(name)).length;

  function renderRow(index: number): ReactElement {
    const name = names[index] as string;
    const alias = aliases.get(name);
    return (
      <div key={name} className="flex h-6 items-center gap-1.5 pr-1.5 pl-3">
        <label className="flex min-w-0 flex-1 cursor-pointer items-center gap-2 font-mono text-sm">
          <input
            type="checkbox"
            checked={!off.has(name)}
            onChange={({ target }) =>
              setWithheld(target.checked ? withheld.filter((each) => each !== name) : [...withheld, name])
            }
          />
          <span className="truncate">{name.slice(0, 200)}</span>
        </label>
        {alias !== name && (
          <Badge tone="warning" title={`Providers refuse this name, so the model sees it as ${alias}`}>
            renamed
          </Badge>
        )}
        {alwaysAllowed.includes(name) && (
          <Button
            look="quiet"
            className="text-xs"
            title="It runs unasked. Click to be asked again."
            onClick={() => ask('chat/askAgainFor', { session, tool: name })}
          >
            allowed ×
          </Button>
        )}
      </div>
    );
  }

  return (
    <div className="flex min-h-32 flex-1 flex-col">
      <div className="flex shrink-0 items-center justify-between pt-2 pr-1.5 pl-3">
        <Heading>
          Tools offered: {formatCount(offered)} of {formatCount(names.length)}
        </Heading>
        <Button look="quiet" className="text-xs" onClick={() => setWithheld(offered === names.length ? names : [])}>
          {offered === names.length ? 'None' : 'All'}
        </Button>
      </div>
      <VirtualList
        role="group"
        aria-label="Tools offered"
        className="flex-1 basis-0"
        count={names.length}
        rowHeight={ROW_HEIGHT}
        renderRow={renderRow}
      />
    </div>
  );
}
