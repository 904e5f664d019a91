export { diffJson, type JsonChange } from './diff.ts';
export { formatJson, mapScalars } from './format.ts';
export { type JsonKind, JsonNode, MAX_DEPTH, parse } from './node.ts';
export { JsonSyntaxError } from './scan.ts';
export * from './value.ts';
