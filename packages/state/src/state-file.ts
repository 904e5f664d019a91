import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PRIVATE_FOLDER } from './folder.ts';
import { readTextFile } from './text-file.ts';

/** A state file can't be read or written. The message names the file and the next step. */
export class StateError extends Error {}

/**
 * Replaces a file's text atomically. A lock spans the read, `change` and the write, so two processes lose none of each
 * other's changes. If `change` throws or returns the same text, the file stays as it is.
 */
export async function updateText(
  path: string,
  change: (text: string | undefined) => string | Promise<string>,
): Promise<void> {
  const [{ default: lockfile }, { replaceFile }] = await Promise.all([
    import('proper-lockfile'),
    import('./replace-file.ts'),
  ]);
  const cannotWrite = (error: Error): never => {
    throw new StateError(
      `${path} can't be written: ${error.message}. Fix that, or set MCP_INSPECTOR_HOME to another folder.`,
    );
  };
  await mkdir(dirname(path), { recursive: true, mode: PRIVATE_FOLDER }).catch(cannotWrite);
  const release = await acquire(() => lockfile.lock(path, { realpath: false, onCompromised: () => {} })).catch(
    cannotWrite,
  );
  try {
    const { text: before, mark = '' } = readTextFile(path, StateError) ?? {};
    const after = await change(before);
    if (after !== before) await replaceFile(path, mark + after, before !== undefined).catch(cannotWrite);
  } finally {
    await release().catch(() => {});
  }
}

const LOCK_WAIT_MS = 30_000;

/** Waits only for a held lock. The library's own retries would also wait out a read-only folder. */
async function acquire<Lock>(attempt: () => Promise<Lock>): Promise<Lock> {
  const deadline = Date.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || Date.now() > deadline) throw error;
      await new Promise((resume) => setTimeout(resume, 10 + Math.random() * 30));
    }
  }
}

const VERSION = 1;

/** A versioned JSON file of our own: `{"version": 1, "data": …}`. One that we can't understand is never overwritten. */
export class StateFile<Data extends object> {
  constructor(
    readonly path: string,
    private readonly empty: NoInfer<Data>,
    /** What is wrong with the data, if anything. */
    private readonly faultOf: (data: NoInfer<Data>) => string | undefined = () => undefined,
  ) {}

  read(): Data {
    return this.decode(readTextFile(this.path, StateError)?.text);
  }

  update(change: (data: Data) => Data | Promise<Data>): Promise<void> {
    return updateText(this.path, async (text) => {
      const data = await change(this.decode(text));
      return `${JSON.stringify({ version: VERSION, data }, null, 2)}\n`;
    });
  }

  private decode(text: string | undefined): Data {
    if (text === undefined) return structuredClone(this.empty);
    const damaged = (reason: string): StateError =>
      new StateError(`${this.path} is damaged (${reason}). It was left as it is: mend it or delete it.`);
    let stored: { version?: unknown; data?: Data } | null;
    try {
      stored = JSON.parse(text);
    } catch (error) {
      throw damaged((error as Error).message);
    }
    if (typeof stored?.version !== 'number') throw damaged('it lacks "version"');
    if (stored.version > VERSION) {
      throw new StateError(`${this.path} was written by a newer mcp-inspector. Upgrade to use it.`);
    }
    const { data } = stored;
    if (typeof data !== 'object' || data === null || Array.isArray(data) !== Array.isArray(this.empty))
      throw damaged(`its "data" is not ${Array.isArray(this.empty) ? 'a list' : 'an object'}`);
    const fault = this.faultOf(data);
    if (fault) throw damaged(fault);
    return data;
  }
}
