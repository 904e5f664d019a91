export * from './proxy.ts';
export * from './workspace.ts';
