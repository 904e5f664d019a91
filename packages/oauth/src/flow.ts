import type { HttpRequestEntry, HttpResponseEntry, Log, NewEntry, NoteEntry } from '@mcp-inspector/log';

const TITLES = {
  challenge: 'Challenge',
  resource: 'Resource metadata',
  issuer: 'Authorization server',
  client: 'Client',
  authorize: 'Authorization request',
  callback: 'Callback',
  token: 'Token',
  refresh: 'Refresh',
  access: 'Request with the token',
};
const NOTE_PREFIX = 'oauth-';

export type StepName = keyof typeof TITLES;

export interface StepRequest {
  seq: number;
  method: string;
  url: string;
  /** Absent when no response came. */
  status?: number;
}

export interface FlowStep {
  /** The entry that ended the step. */
  seq: number;
  name: StepName;
  title: string;
  level: NoteEntry['level'];
  outcome: string;
  /** What to change, after a warning or a failure. */
  advice?: string;
  requests: StepRequest[];
}

/** A step ends with a note in the log: its outcome on one line, and any advice on the next. */
export function stepNote(step: StepName, level: NoteEntry['level'], outcome: string, advice?: string): NewEntry {
  const lines = [outcome, ...(advice ? [advice] : [])].map((line) => line.replace(/\s+/g, ' '));
  return { kind: 'note', level, code: NOTE_PREFIX + step, text: lines.join('\n') };
}

/** The latest sign-in, step by step, made from the log alone. Each call reads only the entries that are new. */
export class Flow {
  private latest: FlowStep[] = [];
  private next = 0;
  /** The requests of the step under way. */
  private requests: StepRequest[] = [];
  private readonly unanswered = new Map<number, StepRequest & Pick<HttpRequestEntry, 'purpose'>>();
  private refused: StepRequest[] = [];

  constructor(private readonly log: Log) {}

  steps(): FlowStep[] {
    for (; this.next < this.log.length; this.next++) {
      const kind = this.log.index.kind.get(this.next);
      if (kind !== 'http' && kind !== 'note') continue;
      const { seq, entry } = this.log.read(this.next);
      if (entry.kind === 'http-request') this.addRequest(seq, entry);
      if (entry.kind === 'http-response') this.addResponse(seq, entry);
      if (entry.kind === 'note' && entry.code.startsWith(NOTE_PREFIX)) this.addNote(seq, entry);
    }
    return [...this.latest];
  }

  private addRequest(seq: number, { exchange, purpose, method, url }: HttpRequestEntry): void {
    const request = { seq, purpose, method, url };
    this.unanswered.set(exchange, request);
    if (purpose === 'oauth') this.requests.push(request);
  }

  private addResponse(seq: number, { exchange, status }: HttpResponseEntry): void {
    const request = this.unanswered.get(exchange);
    this.unanswered.delete(exchange);
    if (!request || status === undefined) return;
    request.status = status;
    if (request.purpose !== 'mcp') return;
    if (status === 401 || status === 403) this.refused = [request];
    const last = this.latest.at(-1);
    const hasNewToken = (last?.name === 'token' || last?.name === 'refresh') && last.level !== 'error';
    if (hasNewToken && request.seq > last.seq && status < 300)
      this.add({ seq, name: 'access', level: 'info', outcome: 'The server accepts the token.', requests: [request] });
  }

  private addNote(seq: number, { code, level, text }: NoteEntry): void {
    const name = code.slice(NOTE_PREFIX.length) as StepName;
    if (!Object.hasOwn(TITLES, name)) return;
    const [outcome = '', advice] = text.split('\n');
    // Only the latest refresh is kept, after the sign-in that it prolongs.
    const replaced =
      name === 'challenge' ? 0 : name === 'refresh' ? this.latest.findIndex((step) => step.name === name) : -1;
    if (replaced >= 0) this.latest.length = replaced;
    const isAboutRefusal = name === 'challenge' || name === 'access';
    this.add({ seq, name, level, outcome, advice, requests: isAboutRefusal ? this.refused : this.requests });
    this.requests = [];
  }

  private add(step: Omit<FlowStep, 'title'>): void {
    this.latest.push({ ...step, title: TITLES[step.name] });
  }
}
