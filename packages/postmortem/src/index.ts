export { announcedUrl } from './causes/stdio.ts';
export type { Remedy } from './diagnosis.ts';
export * from './post-mortem.ts';
