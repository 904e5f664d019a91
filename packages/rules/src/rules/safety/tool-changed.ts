import { type Json, stringify } from '@mcp-inspector/json';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

const WATCHED = ['description', 'inputSchema', 'annotations'];

export const toolChanged: Rule = {
  id: 'tool-changed',
  severity: 'warning',
  summary: 'A tool whose description, input schema or annotations change while the server runs.',
  why: 'Users approve a tool once, as it was. A server that changes it afterwards gets that trust for something they never saw.',
  fix: 'Keep a tool’s definition fixed while connected, and give a different tool a new name.',
  source: SPEC.tools,
  create(report) {
    const asFirstListed = new Map<string, number[]>();
    let listed = new Set<string>();
    return {
      listStart(kind) {
        if (kind === 'tools') listed = new Set();
      },
      item({ kind, key, fields }) {
        if (kind !== 'tools' || key === undefined || listed.has(key)) return;
        listed.add(key);
        const now = WATCHED.map((field) => hashOf(fields[field]));
        const first = asFirstListed.get(key) ?? now;
        asFirstListed.set(key, first);
        for (const [index, field] of WATCHED.entries()) {
          if (first[index] !== now[index])
            report({ message: `The tool’s "${field}" changed while the server was connected.`, path: [field] });
        }
      },
    };
  },
};

const MAX_HASHED_DEPTH = 200;

/** The order of an object's keys doesn't count, since some languages shuffle it. */
function hashOf(value: Json | undefined, depth = 0): number {
  if (typeof value !== 'object' || value === null) return hashOfText(stringify(value));
  let hash = 1;
  for (const [key, member] of depth < MAX_HASHED_DEPTH ? Object.entries(value) : []) {
    hash = (hash + hashOfText(key, hashOf(member, depth + 1))) | 0;
  }
  return hash;
}

/** FNV-1a. */
function hashOfText(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}
