import { StateFile, statePath } from '@mcp-inspector/state';
import type { Server } from '@mcp-inspector/target';
import { serverKey } from './server-key.ts';

const KEPT_MS = 24 * 60 * 60 * 1000;

interface Remembered {
  /** How the server described itself. When that changes, it may have changed era too. */
  fingerprint: string;
  since: number;
}

const isFresh = (known: Remembered | undefined): known is Remembered =>
  typeof known?.fingerprint === 'string' && Date.now() - known.since < KEPT_MS;

const file = (): StateFile<Record<string, Remembered>> => new StateFile(statePath('eras.json'), {});

/**
 * The servers that the probe ends or stalls, which go straight to `initialize` next time. All others are probed at every
 * start, since that costs one round trip and is never out of date. This is a cache: without it, all still works.
 */
export function recallLegacy(server: Server): string | undefined {
  try {
    const all = file().read();
    const known = Object.keys(all).length > 0 ? all[serverKey(server)] : undefined;
    return isFresh(known) ? known.fingerprint : undefined;
  } catch {
    return undefined;
  }
}

export async function rememberLegacy(server: Server, fingerprint: string | undefined): Promise<void> {
  const key = serverKey(server);
  await file()
    .update((all) => {
      const others = Object.entries(all).filter(([other, known]) => other !== key && isFresh(known));
      return Object.fromEntries(
        fingerprint === undefined ? others : [...others, [key, { fingerprint, since: Date.now() }]],
      );
    })
    .catch(() => {});
}
