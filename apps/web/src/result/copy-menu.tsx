import type { CopyFormat, RunState } from '@mcp-inspector/api';
import { formatJson } from '@mcp-inspector/json';
import { Check, Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { ask } from '../proxy/link.ts';
import { useSession } from '../state/session.ts';
import { useCopy } from '../ui/copy.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';
import type { LoadedReply } from './use-reply.ts';

export function CopyMenu({
  run,
  reply,
  attempt,
}: {
  run: RunState;
  reply: LoadedReply | undefined;
  attempt(work: () => unknown): void;
}): ReactElement {
  const { id: session, transport } = useSession();
  const [copy, copied] = useCopy();
  const value = reply?.result ?? reply?.error;
  const copyCall = (as: CopyFormat): void =>
    attempt(async () => copy(await ask('runs/copy', { session, run: run.seq, as })));
  return (
    <Menu
      icon={copied ? Check : Copy}
      title="Copy the result or the call"
      face={<span className="@max-md:sr-only">Copy</span>}
    >
      {value && (
        <MenuItem onClick={() => attempt(() => copy(formatJson(value.text)))}>
          The {reply?.result ? 'result' : 'error'} as JSON
        </MenuItem>
      )}
      <MenuItem onClick={() => copyCall('message')}>The call as JSON-RPC</MenuItem>
      {(transport === 'http' || transport === 'sse') && (
        <MenuItem onClick={() => copyCall('curl')}>The call as curl</MenuItem>
      )}
      <MenuItem onClick={() => copyCall('command')}>The call as a command</MenuItem>
    </Menu>
  );
}
