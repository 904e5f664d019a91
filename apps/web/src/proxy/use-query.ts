import type { Queries } from '@mcp-inspector/api';
import { useEffect, useState } from 'react';
import { watch } from './link.ts';

/**
 * A query's current value: undefined until it is known, if it fails, or while `params` is undefined. With `keep`, the
 * value for the previous params stays until the new one comes.
 */
export function useQuery<Name extends keyof Queries>(
  query: Name,
  params: Queries[Name]['params'] | undefined,
  { keep = false } = {},
): Queries[Name]['result'] | undefined {
  const identity = JSON.stringify(params) as string | undefined;
  const [latest, setLatest] = useState<{ identity: string; value: unknown }>();
  useEffect(() => {
    if (identity === undefined) return;
    return watch(query, JSON.parse(identity), (change) =>
      setLatest({ identity, value: 'value' in change ? change.value : undefined }),
    );
  }, [query, identity]);
  return keep || latest?.identity === identity ? (latest?.value as Queries[Name]['result']) : undefined;
}
