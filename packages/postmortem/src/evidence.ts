import {
  type Cause,
  type EndEntry,
  type HttpRequestEntry,
  type HttpResponseEntry,
  type Log,
  type StartEntry,
  withoutColour,
} from '@mcp-inspector/log';

const STDERR_LINES = 60;
const STRAY_LINES = 10;
const LONGEST_LINE = 2000;
/** A flood may lie between a start and its end, and the last of it tells the story. */
const MOST_ENTRIES_READ = 20_000;

export interface Exchange {
  request: HttpRequestEntry;
  response?: HttpResponseEntry;
}

/** What the log holds about one life of a server that ended badly. */
export interface Evidence {
  start: StartEntry;
  end: EndEntry;
  cause: Cause | undefined;
  /** Whether it got past the handshake. */
  connected: boolean;
  livedMs: number;
  /** The last lines, oldest first, without colour codes. */
  stderr: string[];
  stray: string[];
  /** Output that never got its newline. */
  unfinished: string | undefined;
  /** The requests that were still waiting. */
  pending: string[];
  lastExchange: Exchange | undefined;
  /** The outcome of the sign-in step that ended it, and that step's advice. */
  signInFault?: string[];
}

export function gatherEvidence(log: Log, endSeq: number): Evidence | undefined {
  const { index } = log;
  const end = log.read(endSeq).entry;
  let startSeq = endSeq - 1;
  while (startSeq >= 0 && index.kind.get(startSeq) !== 'process') startSeq--;
  const start = startSeq < 0 ? undefined : log.read(startSeq).entry;
  if (end.kind !== 'end' || start?.kind !== 'start') return undefined;

  const evidence: Evidence = {
    start,
    end,
    cause: end.error,
    connected: false,
    livedMs: end.t - start.t,
    stderr: [],
    stray: [],
    unfinished: undefined,
    pending: [],
    lastExchange: undefined,
  };
  for (let seq = endSeq - 1; seq > startSeq; seq--) {
    const [kind, method] = [index.kind.get(seq), index.method.get(seq)];
    if (kind === 'request' && index.dir.get(seq) === 'out' && !index.isProbe(seq)) {
      const isHandshake = method === 'initialize' || method === 'server/discover';
      if (isHandshake && index.status.get(seq) === 'ok' && end.error?.code !== 'NO_COMMON_REVISION')
        evidence.connected = true;
      const waiting = index.outcome.get(seq) === endSeq && method !== 'subscriptions/listen';
      if (waiting) evidence.pending.unshift([method, index.subject.get(seq)].join(' ').trim());
    } else if (endSeq - seq < MOST_ENTRIES_READ) {
      addDetail(log, seq, evidence);
    }
  }
  return evidence;
}

function addDetail(log: Log, seq: number, evidence: Evidence): void {
  const kind = log.index.kind.get(seq);
  const wanted =
    (kind === 'stderr' && evidence.stderr.length < STDERR_LINES && !log.index.isProbe(seq)) ||
    (kind === 'stray' && evidence.stray.length < STRAY_LINES) ||
    (kind === 'http' && !evidence.lastExchange) ||
    kind === 'note';
  if (!wanted) return;
  const { entry } = log.read(seq);
  if (entry.kind === 'stderr' || entry.kind === 'message') {
    evidence[entry.kind === 'stderr' ? 'stderr' : 'stray'].unshift(withoutColour(entry.text.slice(0, LONGEST_LINE)));
  } else if (entry.kind === 'note' && entry.code === 'unfinished-line') {
    evidence.unfinished ??= entry.text;
  } else if (entry.kind === 'note' && entry.code.startsWith('oauth-') && entry.level === 'error') {
    if (/^(?:OAUTH|AUTH_|HTTP_40[13])/.test(evidence.cause?.code ?? ''))
      evidence.signInFault ??= entry.text.split('\n');
  } else if (entry.kind === 'http-request' && entry.purpose === 'mcp' && entry.method !== 'DELETE') {
    const outcome = log.index.outcome.get(seq);
    evidence.lastExchange = {
      request: entry,
      response: outcome === undefined ? undefined : (log.read(outcome).entry as HttpResponseEntry),
    };
  }
}
