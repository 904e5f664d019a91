import { withoutColour } from '@mcp-inspector/log';
import type { ReactElement } from 'react';
import { useQuery } from '../proxy/use-query.ts';
import { useSession } from '../state/session.ts';
import { TextView } from '../viewers/text-view.tsx';
import { foldLibraryFrames } from './library-frames.ts';

const MOST_LINES = 200;

/** What the server wrote to stderr during a failed call. SDKs keep an exception out of the reply, so its cause is here. */
export default function CallStderr({ run }: { run: number }): ReactElement | null {
  const { id: session } = useSession();
  const filter = `call:${run} kind:stderr`;
  const { rows = [] } = useQuery('log/rows', { session, filter, from: run, offset: 'tail', limit: MOST_LINES }) ?? {};
  if (rows.length === 0) return null;
  const lines = foldLibraryFrames(rows.map(({ preview }) => withoutColour(preview)));
  return (
    <div className="border-t">
      <TextView
        text={lines.join('\n')}
        caption={<span className="truncate">stderr in short; the Timeline has all of it</span>}
      />
    </div>
  );
}
