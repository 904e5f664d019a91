export * from './folder.ts';
export * from './state-file.ts';
export * from './text-file.ts';
