import type { Json } from '@mcp-inspector/json';
import { type Draft, type Field, fieldAt, formBlockers, isUntouched } from '@mcp-inspector/schema';
import { useMemo } from 'react';
import type { Mark } from './marks.tsx';
import { useValidation } from './use-validation.ts';

/** What is wrong with the form, with the text that blocks it first. */
export function useMarks(
  schema: Json,
  form: Field,
  draft: Draft,
  marksUntouched: boolean,
): { marks: Mark[]; breaksSchema: boolean } {
  const blockers = useMemo(() => formBlockers(form, draft), [form, draft]);
  const validated = useValidation(schema, draft.value || marksUntouched ? form : undefined);
  return useMemo(() => {
    const due = <Found extends Pick<Mark, 'path'>>(found: Found[], where: Field): Found[] =>
      found.filter(({ path }) => marksUntouched || !isUntouched(fieldAt(where, path)));
    const problems = validated ? due(validated.problems, validated.form) : [];
    return {
      marks: [
        ...due(blockers, form).map((each) => ({ ...each, blocks: true })),
        ...problems.map((each) => ({ ...each, blocks: false })),
      ],
      breaksSchema: blockers.length === 0 && problems.some(({ unchecked }) => !unchecked),
    };
  }, [form, blockers, validated, marksUntouched]);
}
