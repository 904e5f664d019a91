export * from './folder.ts';
export * from './state-file.ts';
