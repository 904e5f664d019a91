import { type Json, stringify } from '@mcp-inspector/json';
import { type Problem, tookTooLong } from '@mcp-inspector/schema';
import { useEffect, useMemo, useState } from 'react';

const PAUSE_MS = 120;
const DEADLINE_MS = 2000;

let worker: Promise<Worker> | undefined;
let turn: Promise<unknown> = Promise.resolve();

function startWorker(): Promise<Worker> {
  const started = new Worker(new URL('./validation-worker.ts', import.meta.url), { type: 'module' });
  return new Promise((resolve, reject) => {
    started.onmessage = () => resolve(started);
    started.onerror = reject;
  });
}

/** A server's pattern may run for ever, so it runs in a worker that is ended at a deadline. */
async function validateApart(schema: string, value: string): Promise<Problem[]> {
  worker ??= startWorker();
  const running = await worker;
  return new Promise((resolve) => {
    const deadline = setTimeout(() => {
      running.terminate();
      worker = undefined;
      resolve(tookTooLong());
    }, DEADLINE_MS);
    running.onmessage = ({ data }) => {
      clearTimeout(deadline);
      resolve(data);
    };
    running.postMessage([schema, value]);
  });
}

/** How the JSON text breaks the schema, a moment after each change. Text that doesn't parse is passed as undefined. */
export function useValidation(schema: Json, text: string | undefined): Problem[] {
  const schemaText = useMemo(() => stringify(schema), [schema]);
  const [problems, setProblems] = useState<Problem[]>([]);
  useEffect(() => {
    let isWanted = true;
    const check = async (): Promise<void> => {
      const found = isWanted && text !== undefined ? await validateApart(schemaText, text) : [];
      if (isWanted) setProblems((before) => (before.length + found.length === 0 ? before : found));
    };
    const timer = setTimeout(() => {
      // The worker's file can't be fetched while the proxy is away. The next edit tries again.
      turn = turn.then(check).catch(() => {
        worker = undefined;
      });
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [schemaText, text]);
  return problems;
}
