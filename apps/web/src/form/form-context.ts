import type { Change, Field } from '@mcp-inspector/schema';
import { createContext, useContext } from 'react';

export type Complete = (name: string, value: string, others: Record<string, string>) => Promise<string[]>;

export interface FormActions {
  /** Replaces a field's node. `change` gets the field as it is now, which may be newer than the one on screen. */
  edit(field: Pick<Field, 'address'>, change: Change): void;
  /** Puts the cursor in a field once the last edit is drawn. */
  focus(address: Field['address']): void;
  /** The server's suggestions for a field, where it offers them. */
  suggest?(field: Field, typed: string): Promise<string[]>;
}

export const FormContext = createContext<FormActions>({ edit: () => {}, focus: () => {} });

export const useForm = (): FormActions => useContext(FormContext);

export interface ControlProps {
  field: Field;
  /** The attributes that name the control and tie it to its description and marks. */
  common: { id: string; 'aria-label': string; 'aria-describedby': string; 'aria-invalid': boolean; className: string };
}
