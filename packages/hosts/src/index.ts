export { launchDifferences } from './differences.ts';
export type { Config, Entry, HostId, Input, Machine, Problem, ProblemId, Scope } from './entry.ts';
export { readEnvFile } from './env-file.ts';
export { findEntry, findServer, listConfigs } from './find-server.ts';
export { HOSTS } from './hosts/index.ts';
export { shownTarget } from './literal-secrets.ts';
export { thisMachine } from './machine.ts';
export { inputsOf, resolveEntry } from './resolve.ts';
