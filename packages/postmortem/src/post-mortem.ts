import { describeEnd, type Log, RUN_METHODS } from '@mcp-inspector/log';
import { describeTarget } from '@mcp-inspector/target';
import {
  fastMcpUnderVersion2,
  mcpServerUnderVersion1,
  missingNodeModule,
  missingPythonModule,
  nodeException,
  pythonException,
} from './causes/code.ts';
import { commandNotFound, missingFolder, missingScript, withheldVariable } from './causes/launch.ts';
import {
  failedSignIn,
  networkFailure,
  noCommonRevision,
  plainHttpAsTls,
  selfExplaining,
  wrongPath,
} from './causes/network.ts';
import { exitsAtOnce, killed, listensOnHttp, silent, stuckReply } from './causes/stdio.ts';
import type { Diagnosis, Recogniser } from './diagnosis.ts';
import { type Evidence, gatherEvidence } from './evidence.ts';

/** The first that fits wins, so the specific stand before the general. */
const RECOGNISERS: Recogniser[] = [
  missingFolder,
  commandNotFound,
  missingScript,
  fastMcpUnderVersion2,
  mcpServerUnderVersion1,
  missingPythonModule,
  missingNodeModule,
  withheldVariable,
  noCommonRevision,
  pythonException,
  nodeException,
  listensOnHttp,
  stuckReply,
  exitsAtOnce,
  killed,
  silent,
  failedSignIn,
  plainHttpAsTls,
  wrongPath,
  networkFailure,
  selfExplaining,
];

const UNKNOWN: Diagnosis = {
  id: 'unknown',
  cause: 'The cause is unknown: the inspector recognises nothing in this evidence.',
  fix: "The log has everything that the server wrote. If that says nothing, add logging to the server's stderr.",
};

export interface Fact {
  label: string;
  value: string;
  /** Output whose lines and indentation matter. */
  block?: boolean;
}

/** One account of a failure, the same in the page and on the command line. */
export interface PostMortem extends Diagnosis {
  /** The `end` entry. */
  seq: number;
  /** The step that failed. */
  step: string;
  /** What happened, in one sentence. */
  summary: string;
  /** The code of the error that ended it, if one did. */
  code: string | undefined;
  facts: Fact[];
}

/** Explains the end at `seq`, unless the client simply closed. */
export function postMortem(
  log: Log,
  seq: number,
  isInstalled: (command: string, path: string) => boolean = () => false,
): PostMortem | undefined {
  const evidence = gatherEvidence(log, seq);
  if (!evidence || (evidence.end.by === 'client' && !evidence.cause)) return undefined;
  const context = {
    ...evidence,
    output: [...evidence.stderr, ...evidence.stray].join('\n'),
    isInstalled: (command: string) => isInstalled(command, evidence.start.process?.path ?? ''),
  };
  const diagnosis = RECOGNISERS.reduce<Diagnosis | undefined>(
    (found, recognise) => found ?? recognise(context),
    undefined,
  );
  const summary = evidence.signInFault
    ? 'The server wants credentials, and there are none that it accepts.'
    : describeEnd(evidence.end).replace(/\w$/, '$&.');
  return {
    ...(diagnosis ?? UNKNOWN),
    seq,
    step: stepOf(evidence),
    summary,
    code: evidence.cause?.code,
    facts: factsOf(evidence),
  };
}

function stepOf({ start, connected, pending, lastExchange }: Evidence): string {
  // The user's call is a likelier cause than our own housekeeping beside it.
  const during = pending.find((each) => RUN_METHODS.some((method) => each.startsWith(method))) ?? pending[0];
  if (connected) return during ? `The server went down during ${during}` : 'The server went down';
  if (start.process)
    return start.process.pid === undefined
      ? 'The server could not be started'
      : 'The server failed before the handshake was done';
  return lastExchange?.response?.status ? 'The handshake failed' : 'The connection failed';
}

function factsOf({ start, end, cause, pending, stderr, stray, lastExchange }: Evidence): Fact[] {
  const { process, target } = start;
  const { request, response } = lastExchange ?? {};
  const endedItself = end.by === 'server';
  const facts: [label: string, value: string | false | undefined, block?: boolean][] = [
    [process ? 'Command' : 'URL', describeTarget(target)],
    ['Launched as', target.type === 'command' && target.launchedAs],
    ['Program', process?.executable],
    ['Folder', process?.cwd],
    ['PATH', cause?.code === 'ENOENT' && process?.path],
    ['Exit code', endedItself && end.exitCode?.toString()],
    ['Signal', endedItself && end.signal],
    ['Waiting', pending.join(', ')],
    [
      'HTTP',
      response?.status !== undefined &&
        `${request?.method} ${request?.url} → ${response.status} ${response.headers['content-type'] ?? ''}`.trim(),
    ],
    ['Proxy', request?.proxy],
    ['Body', response?.body?.slice(0, 1000).trim(), true],
    ['stdout', stray.join('\n'), true],
    ['stderr', stderr.join('\n'), true],
  ];
  return facts.flatMap(([label, value, block]) => (value ? [{ label, value, block }] : []));
}
