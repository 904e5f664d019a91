export { Checker } from './checker.ts';
export type * from './finding.ts';
export { FAMILIES, RULES } from './rules/index.ts';
export type { CheckOptions } from './session.ts';
