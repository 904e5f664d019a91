export { acceptChanges } from './accept.ts';
export { addCalls, type Capture, capture, notYetSaved } from './capture.ts';
export { Replayer } from './replayer.ts';
export type { SavedCall, Suite } from './suite.ts';
export { readSuite } from './suite-file.ts';
export { isAcceptable, judge, type Observation, stillApplies, type Verdict } from './verdict.ts';
