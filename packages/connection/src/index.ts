export * from './connection.ts';
export { serverKey } from './era-memory.ts';
