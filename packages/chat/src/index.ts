export { readArguments } from './content.ts';
export * from './model-client.ts';
export { ModelFailure } from './providers/failure.ts';
export * from './providers/index.ts';
export * from './sampling.ts';
export * from './steps.ts';
export * from './tool-names.ts';
export * from './transcript.ts';
export * from './turn.ts';
