export type { Authorizer, Refusal } from './http/authorizer.ts';
export type { HttpClient } from './http/http-client.ts';
export * from './open.ts';
export { environmentFor } from './stream/environment.ts';
export * from './stream/line-reading.ts';
export { LineSplitter, TOO_LARGE, wireText } from './stream/line-splitter.ts';
export { isListening } from './stream/socket.ts';
export { isInstalled } from './stream/stdio.ts';
