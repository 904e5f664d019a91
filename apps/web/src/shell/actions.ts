import { useEffect, useRef } from 'react';

interface Action {
  label: string;
  /** As `KeyboardEvent.key` or `code` has it, after `Mod+` for Ctrl or Cmd, or `Alt+`. A bare key is off while typing. */
  keys?: string;
}

/** All that the palette and the keyboard can do. The view that can do one now offers it with `useAction`. */
export const ACTIONS = {
  run: { label: 'Run the selected item', keys: 'Mod+Enter' },
  cancel: { label: 'Cancel the running call', keys: 'Mod+.' },
  restart: { label: 'Restart the server', keys: 'Alt+R' },
  palette: { label: 'Find any item or action', keys: 'Mod+K' },
  filter: { label: 'Filter the list', keys: '/' },
  filterLog: { label: 'Filter the log', keys: 'Alt+L' },
  nextServer: { label: 'Switch to the next server', keys: 'Alt+S' },
  help: { label: 'Show the keys', keys: '?' },
  refresh: { label: 'Refresh the lists' },
  compose: { label: 'Compose a raw message' },
  clearLog: { label: "Clear the log's view" },
  stop: { label: 'Stop the server' },
  connect: { label: 'Connect to another server' },
  watch: { label: 'Turn restarting on save on or off' },
  saveRecording: { label: 'Save the log as a recording' },
} satisfies Record<string, Action>;

export type ActionId = keyof typeof ACTIONS;

export const offeredActions = new Map<ActionId, () => void>();

/** Offers an action for as long as `perform` is a function. */
export function useAction(id: ActionId, perform: (() => unknown) | false | undefined): void {
  const latest = useRef(perform);
  latest.current = perform;
  const isOffered = Boolean(perform);
  useEffect(() => {
    if (!isOffered) return;
    offeredActions.set(id, () => (latest.current || undefined)?.());
    return () => void offeredActions.delete(id);
  }, [id, isOffered]);
}

export const keysOf = (id: ActionId): string | undefined => (ACTIONS[id] as Action).keys;

addEventListener('keydown', (event) => {
  const isTyping =
    event.target instanceof Element &&
    event.target.matches('input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable=true]');
  const hasModifier = event.ctrlKey || event.metaKey;
  // AltGr arrives as Ctrl and Alt, and on a Mac, Option with a letter types a character.
  const types = isTyping && (event.altKey ? hasModifier || !/^[a-z]$/i.test(event.key) : !hasModifier);
  if (event.defaultPrevented || types) return;
  const key = event.key?.length === 1 ? event.key.toUpperCase() : event.key;
  const pressed = event.altKey ? `Alt+${event.code.replace('Key', '')}` : hasModifier ? `Mod+${key}` : key;
  const perform = [...offeredActions].find(([id]) => keysOf(id) === pressed)?.[1];
  if (!perform) return;
  event.preventDefault();
  perform();
});
