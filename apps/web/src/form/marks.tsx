import type { JsonPath } from '@mcp-inspector/json';
import { type Field, fieldAt } from '@mcp-inspector/schema';
import type { ReactElement } from 'react';
import { isMultipleChoice } from './drawn-fields.ts';

/** What is wrong in one place. One that `blocks` is text that can't be sent; any other only breaks the schema. */
export interface Mark {
  path: JsonPath;
  message: string;
  blocks: boolean;
}

/** A field's marks, and those of its children by the last step of their address. */
export interface Marks {
  own: Mark[];
  below: Record<number, Marks>;
}

const MOST_LISTED = 20;

/** Puts each mark on the deepest field on its path that is drawn. */
export function marksOn(form: Field, all: Mark[]): Marks {
  const root: Marks = { own: [], below: {} };
  for (const mark of all) {
    let [field, marks] = [form, root];
    for (const index of fieldAt(form, mark.path).address) {
      if (isMultipleChoice(field)) break;
      field = field.children[index] as Field;
      marks = marks.below[index] ??= { own: [], below: {} };
    }
    // What stands in for text that can't be read would only mislead.
    if (!marks.own[0]?.blocks) marks.own.push(mark);
  }
  return root;
}

export function MarkList({ marks = [] }: { marks: Omit<Mark, 'path'>[] | undefined }): ReactElement {
  return (
    <>
      {marks.slice(0, MOST_LISTED).map(({ message, blocks }) => (
        <p key={message} className={`wrap-anywhere text-xs ${blocks ? 'text-danger' : 'text-warning'}`}>
          {message}
        </p>
      ))}
      {marks.length > MOST_LISTED && <p className="text-muted text-xs">and {marks.length - MOST_LISTED} more</p>}
    </>
  );
}
