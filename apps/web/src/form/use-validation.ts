import { type Json, stringify } from '@mcp-inspector/json';
import { type Field, type Problem, readableText, tookTooLong } from '@mcp-inspector/schema';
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

/** The problems that were found, and the form as it was then. */
interface Validated {
  form: Field;
  problems: Problem[];
}

/** How a form breaks the schema, a moment after each change. */
export function useValidation(schema: Json, form: Field | undefined): Validated | undefined {
  const isChecked = form !== undefined;
  const schemaText = useMemo(() => (isChecked ? stringify(schema) : ''), [schema, isChecked]);
  const [validated, setValidated] = useState<Validated>();
  useEffect(() => {
    if (!form) return setValidated(undefined);
    let isWanted = true;
    const check = async (): Promise<void> => {
      const text = isWanted && readableText(form);
      const problems = text ? await validateApart(schemaText, text) : [];
      if (isWanted) setValidated(problems.length > 0 ? { form, problems } : undefined);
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
  }, [schemaText, form]);
  return validated;
}
