const LONG_LINE = 1 << 16;
const COLLECT_AFTER = 4 << 20;

let piledUp = 0;
let collector: Promise<() => void> | undefined;

/**
 * V8 lets a hundred megabytes of long strings and buffers pile up before it frees them. A host keeps a tap running for
 * each of its servers, and a tap holds so little else that a full collection takes a few milliseconds.
 */
export function discarded(length: number): void {
  if (length < LONG_LINE) return;
  piledUp += length;
  if (piledUp < COLLECT_AFTER) return;
  piledUp = 0;
  collector ??= loadCollector();
  void collector.then((collect) => collect());
}

async function loadCollector(): Promise<() => void> {
  (await import('node:v8')).setFlagsFromString('--expose-gc');
  return (await import('node:vm')).runInNewContext('gc');
}
