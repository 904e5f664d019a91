import { pickMessage, type StartEntry } from '@mcp-inspector/log';
import { describeTarget } from '@mcp-inspector/target';
import { type ReactElement, useState } from 'react';
import { Icon } from '../catalog/item-header.tsx';
import { ServerActions } from '../export/server-actions.tsx';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { HostDifferences } from '../start/host-differences.tsx';
import { parseBytes } from '../state/json.ts';
import { canSend, useSession } from '../state/session.ts';
import { useAsync, useAttempt } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { ExternalLink } from '../ui/external-link.tsx';
import { Facts, Heading, Scroll } from '../ui/facts.tsx';
import { formatDuration, plural } from '../ui/format.ts';
import { Split } from '../ui/split.tsx';
import { JsonTree } from '../viewers/json-tree.tsx';
import { SmartText } from '../viewers/value-view.tsx';
import { Settings } from './settings.tsx';

/** Who the server says it is and how it was started, beside what we tell it of ourselves. */
export default function ServerTab(): ReactElement {
  return (
    <Split
      name="server and settings"
      direction="row"
      initial={52}
      first={<Identity />}
      second={canSend(useSession()) && <Settings />}
    />
  );
}

function Identity(): ReactElement {
  const session = useSession();
  const { id, handshake, target } = session;
  const { value: message } = useAsync(
    () => handshake && ask('log/reply', { session: id, seq: handshake.seq }).then(parseBytes),
    [id, handshake?.seq],
  );
  const result = message && pickMessage(message, handshake?.id).get('result');
  const info = result?.get('serverInfo') ?? result?.get('_meta', 'io.modelcontextprotocol/serverInfo');
  const start = useQuery('log/entry', session.start === undefined ? undefined : { session: id, seq: session.start })
    ?.events[0] as StartEntry | undefined;
  const [capabilities, instructions, website] = [
    result?.get('capabilities'),
    result?.string('instructions'),
    info?.string('websiteUrl'),
  ];
  const namesOf = (values: object | undefined): string | undefined => Object.keys(values ?? {}).join(', ') || undefined;
  return (
    <Scroll className="divide-y">
      <div className="space-y-2 p-3">
        <div className="flex flex-wrap items-center gap-2">
          <Icon owner={info} />
          <h2 className="wrap-anywhere font-mono font-semibold">{session.name}</h2>
          <span className="text-muted text-sm">
            {[info?.string('title'), session.version].filter(Boolean).join(' · ')}
          </span>
          <span className="flex-1" />
          {canSend(session) && session.phase === 'ready' && <Ping />}
        </div>
        {info?.string('description') && <p className="text-muted text-sm">{info.string('description')}</p>}
        <ServerActions />
        <HostDifferences />
        <Facts
          mono
          facts={[
            ['Revision', session.revision],
            [
              'Also speaks',
              result
                ?.items('supportedVersions')
                .map((each) => each.string())
                .filter((each) => each !== session.revision)
                .join(', ') || undefined,
            ],
            ['Transport', session.transport],
            [target.type === 'url' ? 'URL' : 'Command', describeTarget(target)],
            ['Launched as', target.type === 'command' ? target.launchedAs : undefined],
            ['Program', start?.process?.executable],
            ['Folder', start?.process?.cwd],
            ['Process', start?.process?.pid],
            target.type === 'url' ? ['Headers', namesOf(target.headers)] : ['Variables set', namesOf(target.env)],
            ['Website', website && <ExternalLink href={website} />],
            ['Log file', session.logPath],
          ]}
        />
        {start?.process && start.process.withheld.length > 0 && (
          <details className="text-sm">
            <summary className="cursor-pointer text-muted">
              {plural(start.process.withheld.length, 'variable')} withheld. Pass one with -e NAME.
            </summary>
            <p className="wrap-anywhere pt-1 font-mono text-xs">{start.process.withheld.join(' ')}</p>
          </details>
        )}
      </div>
      {instructions !== undefined && <SmartText text={instructions} caption={<Heading>Instructions</Heading>} />}
      {capabilities && <JsonTree node={capabilities} caption={<Heading>Capabilities</Heading>} />}
    </Scroll>
  );
}

function Ping(): ReactElement {
  const { id: session } = useSession();
  const [attempt, error] = useAttempt();
  const [tookMs, setTookMs] = useState<number>();
  return (
    <>
      <span className={`text-sm ${error ? 'text-danger' : 'text-muted'}`}>
        {error ?? (tookMs !== undefined && `answered in ${formatDuration(tookMs)}`)}
      </span>
      <Button onClick={() => attempt(async () => setTookMs(await ask('session/ping', { session })))}>Ping</Button>
    </>
  );
}
