export * from './loop-guard.ts';
export * from './sources.ts';
export * from './watcher.ts';
