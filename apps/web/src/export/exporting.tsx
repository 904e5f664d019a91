import type { ReactElement } from 'react';
import { Store, useStore } from '../state/store.ts';
import { lazy } from '../ui/lazy.tsx';

/** A server of the start screen's list, or a session's. */
export type Subject = { id: string } | { session: string };

/** Set this to open the Export dialog. */
export const exporting = new Store<Subject | undefined>(undefined);

const ExportDialog = lazy(() => import('./export-dialog.tsx'));

export function Exporting(): ReactElement | null {
  const subject = useStore(exporting);
  return subject ? <ExportDialog subject={subject} onClose={() => exporting.set(undefined)} /> : null;
}
