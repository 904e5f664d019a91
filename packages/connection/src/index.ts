export * from './connection.ts';
export { serverKey } from './server-key.ts';
