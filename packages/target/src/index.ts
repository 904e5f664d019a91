export * from './command-line.ts';
export * from './counts.ts';
export * from './nearest.ts';
export * from './secrets.ts';
export * from './settings.ts';
export * from './target.ts';
