import type { Status } from '@mcp-inspector/log';
import { type ReactElement, useEffect, useState } from 'react';
import type { BadgeTone } from './badge.tsx';
import { formatDuration } from './format.ts';

export const STATUS_LOOKS: Record<Status, { label: string; tone: BadgeTone }> = {
  pending: { label: 'pending', tone: 'accent' },
  ok: { label: 'ok', tone: 'success' },
  input: { label: 'asks for input', tone: 'plain' },
  task: { label: 'became a task', tone: 'plain' },
  'tool-error': { label: 'tool error', tone: 'error' },
  'protocol-error': { label: 'protocol error', tone: 'error' },
  timeout: { label: 'timed out', tone: 'error' },
  cancelled: { label: 'cancelled', tone: 'plain' },
  crashed: { label: 'server down', tone: 'error' },
  failed: { label: 'failed', tone: 'error' },
};

const TICK_MS = 500;

/** The time since a moment, kept running. */
export function Elapsed({ since }: { since: number }): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return <>{now - since < TICK_MS ? '' : formatDuration(now - since)}</>;
}
