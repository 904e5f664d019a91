import { JsonNode, stringify } from '@mcp-inspector/json';
import { type Call, callOf, type Log, type Reply } from '@mcp-inspector/log';
import { answersIn, questionLabel } from './answers.ts';
import { essenceOf, ownMeta, type Scrub, scrubbed } from './essence.ts';
import { keyMaker, METHODS, type SavedAnswer, type Suite } from './suite.ts';
import { editSuite } from './suite-file.ts';

/** A finished run, without secrets, ready to be saved. */
export interface Capture {
  call: Call;
  answers: SavedAnswer[];
  reply: Reply;
}

const ANSWERED: unknown[] = ['ok', 'tool-error', 'protocol-error'];

/** What the server answered to a run in the end. Undefined if that is still open, or was cancelled or lost. */
export function finalReply(log: Log, seq: number, scrub: Scrub): Reply | undefined {
  const { status, outcome } = log.runs.get(seq) ?? {};
  if (outcome === undefined || !ANSWERED.includes(status)) return undefined;
  const reply = essenceOf(log.outcomeAt(outcome), scrub);
  return reply.result || reply.error ? reply : undefined;
}

/** The run that began at this entry, unless it has no reply to expect. */
export function capture(log: Log, seq: number, scrub: Scrub): Capture | undefined {
  const [run, reply] = [log.runs.get(seq), finalReply(log, seq, scrub)];
  if (!run || !reply) return undefined;
  const { method, subject, arguments: args, meta: allMeta, asTask } = callOf(log, seq);
  const meta = allMeta && ownMeta(JsonNode.parse(allMeta));
  return {
    call: {
      method,
      subject: scrub(subject),
      arguments: args === undefined || method === 'resources/read' ? undefined : scrubbed(args, scrub).text,
      meta: meta && scrubbed(meta, scrub).text,
      asTask,
    },
    answers: answersIn(log, run).map(({ question, kind, value }) => ({
      question: questionLabel(question, scrub),
      kind,
      value: scrubbed(value.text, scrub),
    })),
    reply,
  };
}

/** The captures that the suite has no call for. A request that it has once and they have twice leaves one. */
export function notYetSaved(suite: Suite | undefined, captures: readonly Capture[]): Capture[] {
  const saved = new Set(suite?.calls.map(({ key }) => key));
  const keyOf = keyMaker();
  return captures.filter(({ call }) => !saved.has(keyOf(call)));
}

function encodeCall(name: string, { call, answers, reply }: Capture): string {
  const [field = ''] = Object.entries(METHODS).find(([, method]) => method === call.method) ?? [];
  const raw = (json: string | undefined): unknown => json && JsonNode.parse(json).raw();
  return stringify({
    name,
    [field]: call.subject,
    arguments: raw(call.arguments),
    meta: raw(call.meta),
    task: call.asTask,
    answers:
      answers.length > 0 ? answers.map(({ question, kind, value }) => ({ question, [kind]: value.raw() })) : undefined,
    expect: { result: reply.result?.raw(), error: reply.error?.raw() },
  });
}

/** Adds calls at the end of a suite, each under a name of its own. */
export function addCalls(path: string, captures: readonly Capture[]): Promise<void> {
  return editSuite(path, ({ document, calls }, editor) => {
    const names = new Set(calls.map(({ name }) => name));
    const lastNumbers = new Map<string, number>();
    const members = captures.map((each) => {
      const { subject } = each.call;
      let [name, number] = [subject, lastNumbers.get(subject) ?? 1];
      while (names.has(name)) name = `${subject} ${++number}`;
      names.add(name);
      lastNumbers.set(subject, number);
      return { text: encodeCall(name, each) };
    });
    editor.change(document.root.get('calls') as JsonNode, members);
  });
}
