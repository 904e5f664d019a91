import type { Json } from '@mcp-inspector/json';
import type { Handlers } from './rule.ts';

/** Keeps one field of each listed tool, and no more of a list that may be large. Of two with one name, the first counts. */
export function toolFields(field: string): [byTool: ReadonlyMap<string | undefined, Json>, handlers: Handlers] {
  const byTool = new Map<string | undefined, Json>();
  const handlers: Handlers = {
    listStart(kind) {
      if (kind === 'tools') byTool.clear();
    },
    item({ kind, key, fields }) {
      const value = fields[field];
      if (kind === 'tools' && value && !byTool.has(key)) byTool.set(key, value);
    },
  };
  return [byTool, handlers];
}
