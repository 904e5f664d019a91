export { Checker } from './checker.ts';
export type * from './finding.ts';
export type { CheckOptions, ConfigProblem } from './session.ts';
