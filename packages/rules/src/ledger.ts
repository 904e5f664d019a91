import type { JsonPath } from '@mcp-inspector/json';
import type { ListKind, LogIndex, Severity } from '@mcp-inspector/log';
import type { Finding } from './finding.ts';
import { SeqSet } from './seq-set.ts';

/** How long a finding holds: until its list is read again, until the server restarts, or only for its own entry. */
export type Scope = ListKind | 'session' | 'entry';

interface Fault {
  finding: Finding;
  scope: Scope;
  holds: boolean;
  /** The first entry that ever showed it, and the others. */
  first: number;
  repeats?: SeqSet;
  /** The latest repeats, which keep their own evidence and path. */
  recent?: Finding[];
}

const SEVERITY_ORDER: Record<Severity, number> = { error: 0, warning: 1, info: 2 };
/** A list bounds its own findings. Traffic has no end, so what a rule finds in it beyond this many is one finding. */
const MAX_TRAFFIC_FAULTS_PER_RULE = 200;
const MAX_PAST_FAULTS = 20_000;
/** The reply to a list can have thousands. */
const MAX_ABOUT_AN_ENTRY = 50;
const RECENT_REPEATS = 20;

const isIndex = (step: JsonPath[number]): boolean => typeof step === 'number';
const withoutIndexes = (path: JsonPath = []): string => path.filter((step) => !isIndex(step)).join('/');

/** Keeps findings, with the repeats of a fault folded into one, and keeps the log's marks in step with them. */
export class Ledger {
  /** Goes up whenever `findings` may have changed. */
  version = 0;
  private readonly faults = new Map<string, Fault>();
  private readonly trafficFaults = new Map<string, number>();
  private sorted: Finding[] | undefined;

  constructor(
    private readonly index: LogIndex,
    private off: readonly string[],
  ) {}

  /** Those that hold now, worst first. */
  get findings(): readonly Finding[] {
    if (this.sorted) return this.sorted;
    const holding: Finding[] = [];
    for (const { finding, holds } of this.faults.values()) {
      finding.id = -1;
      if (holds && !this.off.includes(finding.rule)) holding.push(finding);
    }
    this.sorted = holding.sort((a, b) => SEVERITY_ORDER[a.severity] - SEVERITY_ORDER[b.severity] || a.seq - b.seq);
    for (const [id, finding] of holding.entries()) finding.id = id;
    return holding;
  }

  add(reported: Finding, scope: Scope): void {
    let finding = reported;
    let fault = this.faults.get(keyOf(finding));
    if (!fault?.holds && scope === 'session' && this.isOverflowing(finding.rule)) {
      const message = `This rule found more than ${MAX_TRAFFIC_FAULTS_PER_RULE} different faults. The rest are counted here.`;
      finding = { ...finding, message, item: undefined, path: undefined };
      fault = this.faults.get(keyOf(finding));
    }
    const { seq, severity, rule } = finding;
    if (fault && seq !== fault.first) {
      fault.repeats ??= new SeqSet();
      fault.repeats.add(seq);
    }
    if (fault?.holds) {
      fault.finding.count++;
      fault.recent ??= [];
      if (fault.recent.push(finding) > RECENT_REPEATS) fault.recent.shift();
      this.version++;
    } else {
      this.faults.set(keyOf(finding), { first: seq, ...fault, finding, scope, holds: scope !== 'entry' });
      this.changed();
    }
    if (!this.off.includes(rule)) this.index.markFinding(seq, severity);
  }

  /** Those about any of these entries, past ones and repeats included. */
  about(entries: readonly number[]): Finding[] {
    void this.findings;
    const found: Finding[] = [];
    for (const { finding, first, repeats, recent } of this.faults.values()) {
      if (this.off.includes(finding.rule)) continue;
      const seq = entries.find((each) => each === first || repeats?.has(each));
      if (seq === undefined) continue;
      const own = seq === finding.seq ? finding : recent?.find((each) => each.seq === seq);
      const path = own || !finding.path?.some(isIndex) ? (own ?? finding).path : undefined;
      found.push({ ...finding, seq, path, evidence: own?.evidence });
    }
    return found.sort((a, b) => SEVERITY_ORDER[a.severity] - SEVERITY_ORDER[b.severity]).slice(0, MAX_ABOUT_AN_ENTRY);
  }

  /** Those that hold about one entry of a list, as against what its calls returned. */
  aboutItem(kind: ListKind, key: string): Finding[] {
    return this.findings.filter(
      (finding) => finding.item?.key === key && this.faults.get(keyOf(finding))?.scope === kind,
    );
  }

  /** These findings, or all, no longer hold unless they are seen again. Their rows keep their marks. */
  retire(scope?: ListKind): void {
    if (!scope) this.trafficFaults.clear();
    let past = 0;
    for (const [key, fault] of [...this.faults].reverse()) {
      if (!fault.holds && ++past > MAX_PAST_FAULTS) this.faults.delete(key);
      if (!scope || fault.scope === scope) fault.holds = false;
    }
    this.changed();
  }

  /** Takes back all that was found from this entry on. */
  withdraw(from: number): void {
    this.retire();
    for (let seq = from; seq < this.index.length; seq++) this.unmark(seq);
    for (const [key, { first }] of this.faults) if (first >= from) this.faults.delete(key);
  }

  turnOff(rules: readonly string[]): void {
    this.off = rules;
    for (const fault of this.faults.values()) for (const seq of entriesOf(fault)) this.unmark(this.index.rowOf(seq));
    for (const fault of this.faults.values()) {
      if (rules.includes(fault.finding.rule)) continue;
      for (const seq of entriesOf(fault))
        if (!this.index.isProbe(seq)) this.index.markFinding(seq, fault.finding.severity);
    }
    this.changed();
  }

  private isOverflowing(rule: string): boolean {
    const count = (this.trafficFaults.get(rule) ?? 0) + 1;
    this.trafficFaults.set(rule, count);
    return count > MAX_TRAFFIC_FAULTS_PER_RULE;
  }

  private unmark(row: number): void {
    if (!this.index.finding.get(row)) return;
    this.index.finding.set(row, undefined);
    this.index.changes.push(row);
  }

  private changed(): void {
    this.sorted = undefined;
    this.version++;
  }
}

const keyOf = ({ rule, severity, message, item, path }: Finding): string =>
  [rule, severity, message, item?.kind, item?.key, withoutIndexes(path)].join('\n');

function* entriesOf({ first, repeats }: Fault): Generator<number> {
  yield first;
  yield* repeats ?? [];
}
