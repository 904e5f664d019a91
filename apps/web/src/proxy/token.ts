const STORAGE_KEY = 'token';

/** Kept for this origin alone, so that a second tab works, and an old tab finds the token of a new launch. */
export function token(): string {
  const given = /^#token=(.*)$/.exec(location.hash)?.[1];
  if (given !== undefined) {
    localStorage.setItem(STORAGE_KEY, decodeURIComponent(given));
    history.replaceState(null, '', location.pathname + location.search);
  }
  return localStorage.getItem(STORAGE_KEY) ?? '';
}
