import type { RunState } from '@mcp-inspector/api';
import type { JsonNode } from '@mcp-inspector/json';
import { type Reply, replyOf } from '@mcp-inspector/log';
import { useMemo } from 'react';
import { ask } from '../proxy/link.ts';
import { parseBytes, useJson } from '../state/json.ts';
import { useSession } from '../state/session.ts';
import { useAsync } from '../state/use-async.ts';

export interface LoadedReply extends Reply {
  message: JsonNode;
}

/** The reply that ended a run, once it is read. */
export function useReply(run: RunState | undefined): LoadedReply | undefined {
  const { id: session } = useSession();
  const seq = run?.size !== undefined && run.reply === undefined ? run.outcome : undefined;
  const inline = useJson(run?.reply).value;
  const fetched = useAsync(
    () => (seq === undefined ? undefined : ask('log/reply', { session, seq }).then(parseBytes)),
    [session, seq],
  ).value;
  const message = inline ?? fetched;
  return useMemo(() => message && { message, ...replyOf(message) }, [message]);
}
