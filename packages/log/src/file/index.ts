export * from './file-store.ts';
export * from './log-folder.ts';
export * from './log-reader.ts';
export * from './recording.ts';
