import type { EntryDetail, TextPart } from '@mcp-inspector/api';
import type { Headers } from '@mcp-inspector/log';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { useJson } from '../state/json.ts';
import { useRemembered } from '../state/remembered.ts';
import { useSession } from '../state/session.ts';
import { useAsync, useAttempt } from '../state/use-async.ts';
import { IconButton } from '../ui/button.tsx';
import { Heading, Scroll } from '../ui/facts.tsx';
import { formatBytes } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import { type Tab, Tabs } from '../ui/tabs.tsx';
import { JsonTree } from '../viewers/json-tree.tsx';
import { TextView } from '../viewers/text-view.tsx';
import { SmartText } from '../viewers/value-view.tsx';
import { EntryActions } from './entry-actions.tsx';
import { FindingList } from './findings.tsx';
import { logSide } from './log-state.ts';

type View = 'tree' | 'raw' | 'headers' | 'findings';

/** One row of the log with all that belongs to it: its reply, its HTTP exchange and its findings. */
export default function EntryPane({ seq }: { seq: number }): ReactElement {
  const { id: session } = useSession();
  const detail = useQuery('log/entry', { session, seq }, { keep: true });
  const findings = useQuery('findings/about', { session, seq }, { keep: true }) ?? [];
  const [chosen, choose] = useRemembered<View>('entry view', 'tree');
  const [attempt, error] = useAttempt();
  const { parts = [], events = [], http } = detail ?? {};
  const offered: (Tab<View> | false)[] = [
    (events.length > 0 || parts.some(({ strayLength }) => strayLength >= 0)) && { id: 'tree', label: 'Tree' },
    parts.length > 0 && { id: 'raw', label: 'Raw' },
    http !== undefined && { id: 'headers', label: 'Headers' },
    findings.length > 0 && {
      id: 'findings',
      label: 'Findings',
      extra: <span className="text-xs">{findings.length}</span>,
    },
  ];
  const tabs = offered.filter((tab) => tab !== false);
  const view = tabs.find(({ id }) => id === chosen)?.id ?? tabs[0]?.id ?? 'tree';
  return (
    <>
      <div className="flex shrink-0 items-center border-b pr-1.5 pl-0.5">
        <Tabs label="Views of the entry" tabs={tabs} selected={view} onSelect={choose} />
        <span className="flex-1" />
        {detail && <EntryActions detail={detail} attempt={attempt} />}
        <IconButton icon={X} label="Close the entry" onClick={() => logSide(session).set(null)} />
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      <div className="@container flex min-h-0 flex-1">
        <div className="flex min-w-0 flex-1 @lg:flex-row flex-col @lg:divide-x divide-y @lg:divide-y-0">
          {(view === 'tree' || view === 'raw') &&
            parts.map((part) => (
              <Scroll key={part.seq}>
                <Part part={part} asTree={view === 'tree'} />
                {detail?.row.kind === 'stray' && <FindingList findings={findings} all />}
              </Scroll>
            ))}
          {view === 'tree' &&
            events.map((event) => (
              <Scroll key={event.kind}>
                <Event text={JSON.stringify({ ...event, t: undefined })} />
              </Scroll>
            ))}
          {view === 'headers' && http && <Exchange {...http} />}
          {view === 'findings' && (
            <Scroll>
              <FindingList findings={findings} all />
            </Scroll>
          )}
        </div>
      </div>
    </>
  );
}

function Part({
  part: { seq, label, size, strayLength, remarks },
  asTree,
}: {
  part: TextPart;
  asTree: boolean;
}): ReactElement | null {
  const { id: session } = useSession();
  // A byte order mark is part of what was sent.
  const { value: text } = useAsync(
    async () => new TextDecoder('utf-8', { ignoreBOM: true }).decode(await ask('log/text', { session, seq })),
    [session, seq],
  );
  const wantsTree = asTree && strayLength >= 0;
  const { value: node } = useJson(wantsTree ? text?.slice(strayLength) : undefined);
  if (text === undefined || (wantsTree && !node && strayLength === 0 && text.length > 200_000)) return null;
  const caption = (
    <>
      <Heading>{label}</Heading>
      {formatBytes(size)}
    </>
  );
  return (
    <div>
      {node && strayLength > 0 && <TextView text={text.slice(0, strayLength)} caption="stray text on the same line" />}
      {node ? <JsonTree node={node} caption={caption} /> : <TextView text={text} caption={caption} />}
      {remarks.map((remark) => (
        <Notice key={remark} tone="info">
          {remark}
        </Notice>
      ))}
    </div>
  );
}

function Event({ text }: { text: string }): ReactElement | null {
  const { value: node } = useJson(text);
  return node ? <JsonTree node={node} caption={<Heading>Event</Heading>} /> : null;
}

/** As on the wire, since two columns leave a narrow pane no room for the values. */
function HeaderLines({ headers }: { headers: Headers }): ReactElement[] {
  return Object.entries(headers).map(([name, value]) => (
    <p key={name} className="wrap-anywhere pl-3 -indent-3 font-mono text-sm">
      <span className="text-muted">{name}:</span> {value}
    </p>
  ));
}

function Exchange({ request, response }: NonNullable<EntryDetail['http']>): ReactElement {
  return (
    <>
      <Scroll>
        <div className="space-y-1 p-3">
          <p className="wrap-anywhere font-mono font-semibold text-sm">
            {request.method} {request.url}
          </p>
          {request.proxy && <p className="text-muted text-sm">through the proxy {request.proxy}</p>}
          <HeaderLines headers={request.headers} />
        </div>
        {request.body && <SmartText text={request.body} caption="request body" />}
      </Scroll>
      <Scroll>
        <div className="space-y-1 p-3">
          <p className="wrap-anywhere font-mono font-semibold text-sm">
            {response ? (response.error ?? `HTTP ${response.status}`) : 'No response yet'}
          </p>
          <HeaderLines headers={response?.headers ?? {}} />
        </div>
        {response?.body && <SmartText text={response.body} caption="response body" />}
      </Scroll>
    </>
  );
}
