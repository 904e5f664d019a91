import { Store, useStore } from './store.ts';

const stores = new Map<string, Store<unknown>>();

/** A piece of this tab's view, such as a filter or a divider's place, that survives a reload. */
export function remembered<Value>(key: string, initial: Value): Store<Value> {
  let store = stores.get(key);
  if (!store) {
    const saved = sessionStorage.getItem(key);
    const created = new Store<unknown>(saved === null ? initial : JSON.parse(saved));
    created.subscribe(() => sessionStorage.setItem(key, JSON.stringify(created.get() ?? null)));
    stores.set(key, created);
    store = created;
  }
  return store as Store<Value>;
}

export function useRemembered<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const store = remembered(key, initial);
  return [useStore(store), store.set];
}
