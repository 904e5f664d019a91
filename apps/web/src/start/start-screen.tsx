import type { SessionSummary } from '@mcp-inspector/api';
import type { ReactElement } from 'react';
import { ask } from '../proxy/link.ts';
import { navigate } from '../state/route.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/notice.tsx';

export default function StartScreen(_: { sessions: SessionSummary[] }): ReactElement {
  return (
    <Empty>
      <Button onClick={async () => navigate({ session: await ask('sessions/connectDemo', {}) })}>Try the demo</Button>
    </Empty>
  );
}
