import { branchesOf, branchOf, type Field, inOtherBranch, isBlank, isNull, pathLabel } from '@mcp-inspector/schema';
import type { ReactElement } from 'react';
import { pickedTag } from './drawn-fields.ts';
import { useForm } from './form-context.ts';

/** Picks a branch of a union. Where a discriminator tells the branches apart, it is that property's control. */
export function BranchPicker({ field }: { field: Field }): ReactElement {
  const { edit } = useForm();
  const { labels, tag } = branchesOf(field.slot);
  const isUnset = field.shape.kind === 'object' && (isBlank(field.node) || isNull(field.node));
  const standsForTag = tag !== undefined && (isUnset || pickedTag(field));
  return (
    <label className="flex min-w-0 items-baseline gap-1.5 text-muted text-xs">
      {standsForTag ? <span className="font-mono">{tag}</span> : 'one of'}
      <select
        aria-label={standsForTag ? pathLabel([...field.path, tag]) : `Kind of ${pathLabel(field.path) || 'arguments'}`}
        className={`control min-h-6 px-1 py-0 font-mono ${isUnset ? 'text-muted' : ''}`}
        value={isUnset ? -1 : labels.indexOf(branchOf(field))}
        onChange={({ target }) => edit(field, (now) => inOtherBranch(now, labels[Number(target.value)] as string))}
      >
        {isUnset && <option value={-1}>choose…</option>}
        {labels.map((label, position) => (
          <option key={label} value={position}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
