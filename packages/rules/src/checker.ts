import type { ListKind, Log, LogRecord } from '@mcp-inspector/log';
import { MASK, type TransportName } from '@mcp-inspector/target';
import { EventSource, type Place } from './events.ts';
import type { Finding } from './finding.ts';
import { Ledger } from './ledger.ts';
import type { Events, Problem, Rule } from './rule.ts';
import { RULES } from './rules/index.ts';
import { type CheckOptions, Session } from './session.ts';
import { Trail } from './trail.ts';

const MAX_EVIDENCE_LENGTH = 160;
const MAX_MESSAGE_LENGTH = 400;
/** A shorter secret turns up in ordinary text by chance. */
const MIN_SECRET_LENGTH = 8;

export const RULE_FAILED = 'This rule failed here, which is a bug in mcp-inspector.';

type Listeners = { [Name in keyof Events]?: [rule: Rule, handler: (event: never) => void][] };

/** Runs the rules over a log, some way behind its end. */
export class Checker {
  private readonly ledger: Ledger;
  private readonly trail: Trail;
  private readonly work = this.steps();
  private session!: Session;
  private events!: EventSource;
  private listeners: Listeners = {};
  private sessionStart = 0;
  private secrets: readonly string[] = [];
  /** What the rules are looking at. */
  private at = { seq: 0, byClient: false };
  private place: Place = {};

  constructor(
    private readonly log: Log,
    private readonly options: CheckOptions = {},
  ) {
    this.ledger = new Ledger(log.index, options.off ?? []);
    this.trail = new Trail(log);
    this.beginSession(log.header.target.type === 'command' ? 'stdio' : 'http');
  }

  /** Those that hold now, worst first. */
  get findings(): readonly Finding[] {
    return this.ledger.findings;
  }

  /** Goes up whenever `findings` may have changed. */
  get version(): number {
    return this.ledger.version;
  }

  /** Works for about `budgetMs` at most. Returns whether the findings are now up to date. */
  catchUp(budgetMs = Number.POSITIVE_INFINITY): boolean {
    const deadline = performance.now() + budgetMs;
    this.secrets = (this.options.secrets?.() ?? []).filter(({ length }) => length >= MIN_SECRET_LENGTH);
    while (this.work.next().value !== 'idle') if (performance.now() > deadline) return false;
    return true;
  }

  /** Those about an entry and what is folded into its row, whether or not they still hold. */
  about(seq: number): Finding[] {
    const { index } = this.log;
    if (index.isProbe(seq)) return [];
    const folded = [seq, index.exchange.get(seq)].flatMap((each) =>
      each === undefined ? [] : [each, index.outcome.get(each)],
    );
    return this.ledger.about(
      folded.filter((each): each is number => each === seq || (each !== undefined && index.rowOf(each) === seq)),
    );
  }

  /** Those about an item's definition. Those about its results stand beside the results. */
  forItem(kind: ListKind, key: string): Finding[] {
    return this.ledger.aboutItem(kind, key);
  }

  /** Replaces the set of rules that are off, in the findings and in the log's marks. */
  turnOff(rules: readonly string[]): void {
    this.ledger.turnOff(rules);
  }

  private *steps(): Generator<'idle' | undefined, never> {
    for (;;) {
      if (this.trail.atEnd) yield 'idle';
      else yield* this.check(this.trail.next());
    }
  }

  private *check(record: LogRecord): Generator<undefined> {
    const { seq, entry } = record;
    if (entry.kind === 'end' && entry.probe) this.ledger.withdraw(this.sessionStart);
    if (entry.kind === 'start') {
      this.sessionStart = seq;
      this.ledger.retire();
      this.beginSession(entry.transport);
    }
    this.at = { seq, byClient: entry.kind === 'message' && entry.dir === 'out' };
    for (const [name, event, place] of this.events.of(record)) {
      if (name === 'listStart') this.ledger.retire(event);
      this.place = place;
      for (const [rule, handler] of this.listeners[name] ?? []) {
        try {
          handler(event as never);
        } catch (error) {
          // A bug in one rule must cost neither the other rules nor the connection.
          const fix = 'Please report it, with a recording.';
          this.report(rule, { message: RULE_FAILED, evidence: String(error), severity: 'info', fix });
        }
      }
      yield;
    }
  }

  private beginSession(transport: TransportName): void {
    this.session = new Session(this.log, this.options, transport, () => this.secrets);
    this.events = new EventSource(this.session);
    this.listeners = {};
    for (const rule of RULES) {
      const handlers = rule.create((problem) => this.report(rule, problem), this.session);
      for (const [name, handler] of Object.entries(handlers) as [keyof Events, (event: never) => void][]) {
        this.listeners[name] = [...(this.listeners[name] ?? []), [rule, handler]];
      }
    }
  }

  private report(rule: Rule, problem: Problem): void {
    const { seq = this.at.seq, blame = this.at.byClient ? 'client' : 'server', evidence } = problem;
    if (this.log.index.isProbe(seq)) return;
    const { path, item, scope = 'session' } = this.place;
    // What our own user sends is meant: its row says what is odd about it, and it counts against nobody.
    const meant = blame === 'client' && this.log.header.source === 'inspector';
    const finding: Finding = {
      id: -1,
      rule: rule.id,
      severity: meant ? 'info' : (problem.severity ?? rule.severity),
      blame,
      message: this.quotable(problem.message, MAX_MESSAGE_LENGTH),
      evidence: evidence && this.quotable(evidence, MAX_EVIDENCE_LENGTH),
      why: rule.why,
      fix: problem.fix ?? rule.fix,
      source: problem.source ?? rule.source(this.session.revision),
      seq,
      path: path && problem.path ? [...path, ...problem.path] : (path ?? problem.path),
      item: problem.item ?? item,
      hosts: problem.hosts,
      count: 1,
    };
    this.ledger.add(finding, meant ? 'entry' : scope);
  }

  private quotable(text: string, length: number): string {
    const masked = this.secrets.reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
    // A slice would keep the whole of a huge text alive, where a join copies.
    return masked.length > length ? [...masked.slice(0, length), '…'].join('') : masked;
  }
}
