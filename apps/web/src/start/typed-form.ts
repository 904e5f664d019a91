import { ask, linkState } from '../proxy/link.ts';
import { Store } from '../state/store.ts';
import { EMPTY_FORM, type FormValues } from './form-values.ts';

/** The connection form. The proxy's memory carries it over a reload: it may hold secrets, and a browser's storage is a file. */
export const typed = new Store(EMPTY_FORM);

let isTouched = false;

async function sync(): Promise<void> {
  if (isTouched) return ask('servers/keepForm', { form: typed.get() });
  const kept = await ask('servers/keptForm', {});
  if (kept && !isTouched) typed.set(kept as FormValues);
}

/** While the proxy is away the form stays here, and is sent once it is back. */
const trySync = (): void => void sync().catch(() => {});

typed.subscribe(() => {
  isTouched = true;
  trySync();
});
linkState.subscribe(trySync);
trySync();
