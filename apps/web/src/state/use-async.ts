import { type DependencyList, useEffect, useState } from 'react';

export interface Loaded<Value> {
  value?: Value;
  error?: string;
}

/** Loads a value anew when `dependencies` change. It is empty meanwhile, unless `keep` holds the previous one. */
export function useAsync<Value>(
  load: () => Promise<Value> | undefined,
  dependencies: DependencyList,
  { keep = false } = {},
): Loaded<Value> {
  const [latest, setLatest] = useState<Loaded<Value> & { dependencies: DependencyList }>();
  useEffect(() => {
    let wanted = true;
    load()?.then(
      (value) => wanted && setLatest({ value, dependencies }),
      (error: Error) => wanted && setLatest({ error: error.message, dependencies }),
    );
    return () => {
      wanted = false;
    };
    // biome-ignore lint/correctness/useExhaustiveDependencies: the caller names them
  }, dependencies);
  return latest && (keep || latest.dependencies.every((each, position) => Object.is(each, dependencies[position])))
    ? latest
    : {};
}

/** Runs what a control does, and keeps its failure for showing beside that control. */
export function useAttempt(): [attempt: (work: () => unknown) => Promise<void>, error: string | undefined] {
  const [error, setError] = useState<string>();
  async function attempt(work: () => unknown): Promise<void> {
    setError(undefined);
    try {
      await work();
    } catch (reason) {
      setError((reason as Error).message);
    }
  }
  return [attempt, error];
}
