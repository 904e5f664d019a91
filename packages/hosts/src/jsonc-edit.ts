import { isObject, type Json } from '@mcp-inspector/json';
import { applyEdits, findNodeAtLocation, modify, type Node, parseTree } from 'jsonc-parser';

/** Makes the text go from `before` to `after`, and leaves alone whatever is in neither. */
export function applyChanges(text: string, path: string[], before: Json | undefined, after: Json | undefined): string {
  if (JSON.stringify(before) === JSON.stringify(after)) return text;
  if (after === undefined) return remove(text, path);
  // An object that we saw as empty may still hold members that we don't know.
  const known = before ?? (propertyAt(text, path)?.children?.[1]?.type === 'object' ? {} : undefined);
  if (!isObject(known) || !isObject(after)) return set(text, path, after);
  const keys = new Set([...Object.keys(after), ...Object.keys(known)]);
  return [...keys].reduce((left, key) => applyChanges(left, [...path, key], known[key], after[key]), text);
}

export function set(text: string, path: string[], value: Json): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length };
  // The library would put a new member between the last one and its comment.
  const getInsertionIndex = (keys: string[]): number => (/\/[/*] /.test(text) ? 0 : keys.length);
  return applyEdits(text, modify(text, path, value, { formattingOptions, getInsertionIndex }));
}

function propertyAt(text: string, path: string[]): Node | undefined {
  const tree = parseTree(text);
  return tree && findNodeAtLocation(tree, path)?.parent;
}

/** Cuts out one member and its comma. The library's own removal takes the neighbours' comments with it. */
export function remove(text: string, path: string[]): string {
  const property = propertyAt(text, path);
  if (!property) return text;
  const commaAfter = ({ offset, length }: Node): { offset: number; length: number; content: string }[] => {
    const gap = /^(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/.exec(text.slice(offset + length))?.[0].length ?? 0;
    return text[offset + length + gap] === ',' ? [{ offset: offset + length + gap, length: 1, content: '' }] : [];
  };
  const siblings = property.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(property) - 1];
  const [comma] = [...commaAfter(property), ...(previous ? commaAfter(previous) : [])];
  const lineStart = text.lastIndexOf('\n', property.offset);
  const alone =
    text.slice(lineStart + 1, property.offset).trim() === '' &&
    /^,?\r?\n/.test(text.slice(property.offset + property.length));
  const start = alone ? lineStart - (text[lineStart - 1] === '\r' ? 1 : 0) : property.offset;
  const cut = { offset: start, length: property.offset + property.length - start, content: '' };
  return applyEdits(text, comma ? [cut, comma] : [cut]);
}

export function rename(text: string, path: string[], name: string): string {
  const key = propertyAt(text, path)?.children?.[0];
  return key ? applyEdits(text, [{ offset: key.offset, length: key.length, content: JSON.stringify(name) }]) : text;
}
