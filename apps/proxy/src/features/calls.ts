import type { CallsApi, RunState } from '@mcp-inspector/api';
import { toRunRequest } from '@mcp-inspector/client';
import { asArray, asObject, JsonNode } from '@mcp-inspector/json';
import { callOf, type Log, rowAt, whyNoReply } from '@mcp-inspector/log';
import { UsageError } from '@mcp-inspector/target';
import type { Handlers } from '../feature.ts';
import type { Workspace } from '../workspace.ts';
import { catalogBytes } from './catalog-bytes.ts';
import { copyCall } from './copy-call.ts';

const INLINE_REPLY_BYTES = 32 * 1024;
const MOST_RUNS_LISTED = 1000;
const COMPLETION_TIMEOUT_MS = 5000;

let lastRawId = 0;

export const calls = (workspace: Workspace): Handlers<CallsApi> => ({
  queries: {
    'runs/list': ({ session, method, item, limit }) => {
      const { log } = workspace.session(session);
      const all = log.runs.of(method, item);
      const latest = all.slice(-Math.min(limit, MOST_RUNS_LISTED)).reverse();
      return { count: all.length, runs: latest.map((run, position) => runState(log, run, position === 0) as RunState) };
    },
    'runs/get': ({ session, run }) => runState(workspace.session(session).log, run, true),
  },
  commands: {
    'catalog/read': ({ session, kind }) => catalogBytes(workspace.session(session).log, kind),
    'catalog/refresh': async ({ session }) => {
      const live = workspace.live(session);
      await live.client();
      await live.follower?.refresh();
    },
    'runs/start': async ({ session, ...call }) => ({
      outcome: (await workspace.live(session).connection.run(toRunRequest(call))).seq,
    }),
    'runs/cancel': ({ session, run }) => {
      const { log } = workspace.session(session);
      const id = log.read(run).frame?.messages[0]?.id;
      const isPending = (log.runs.get(run)?.status ?? log.index.status.get(run)) === 'pending';
      if (id !== undefined && isPending) workspace.live(session).connection.client?.cancel(id);
    },
    'runs/request': ({ session, run }) => callOf(workspace.session(session).log, run),
    'runs/copy': ({ session, run, as }) => copyCall(workspace.session(session), run, as),
    'questions/answer': ({ session, question, answer }) => workspace.live(session).questions.answer(question, answer),
    'resources/subscribe': async ({ session, uri, subscribed }) => {
      const live = workspace.live(session);
      await live.client();
      const objection = await live.follower?.setSubscribed(uri, subscribed);
      if (objection) throw new UsageError(`The server refused the subscription: ${objection}`);
    },
    'completion/complete': async ({ session, kind, item, name, value, others }) => {
      const { client } = workspace.live(session).connection;
      if (!client?.declares('completions')) return [];
      const ref = kind === 'prompts' ? { type: 'ref/prompt', name: item } : { type: 'ref/resource', uri: item };
      const context = Object.keys(others).length > 0 ? { arguments: others } : undefined;
      const { reply } = await client.request(
        'completion/complete',
        { ref, argument: { name, value }, context },
        { timeoutMs: COMPLETION_TIMEOUT_MS },
      );
      return asArray(asObject(reply?.result.completion).values).filter((each) => typeof each === 'string');
    },
    'raw/draft': async ({ session, ...start }) => {
      const client = await workspace.live(session).client();
      const id = `raw-${++lastRawId}`;
      if ('method' in start) return client.requestText(id, start.method, {});
      const { entry, frame } = client.log.read(start.like);
      if (entry.kind !== 'message') throw new UsageError('This entry is not a message.');
      const oldId =
        frame?.messages[0]?.type === 'request' && frame.stray === undefined
          ? JsonNode.parse(entry.text).get('id')
          : undefined;
      return oldId ? `${entry.text.slice(0, oldId.start)}"${id}"${entry.text.slice(oldId.end)}` : entry.text;
    },
    'raw/send': async ({ session, text: given }) => {
      const text = String(given);
      const client = await workspace.live(session).client();
      const from = client.log.length;
      void client.send(
        client.transport.name === 'stdio' || client.transport.name === 'socket' ? onOneLine(text) : text,
      );
      return from;
    },
  },
});

function runState(log: Log, seq: number, withReply: boolean): RunState | undefined {
  const bare = log.runs.get(seq);
  const run = bare && { ...bare, preview: rowAt(log, seq).preview || bare.subject };
  if (run?.outcome === undefined) return run;
  const size = log.sizeOf(run.outcome);
  if (log.index.kind.get(run.outcome) !== 'response') {
    const { entry } = log.read(run.outcome);
    return { ...run, cause: whyNoReply(entry) ?? 'Cancelled by the client.' };
  }
  return {
    ...run,
    size: log.textSizeOf(run.outcome),
    reply: withReply && size <= INLINE_REPLY_BYTES ? log.replyAt(run.outcome)?.text : undefined,
  };
}

/** Where a line is a message, JSON that was laid out for reading would arrive in pieces. Other text goes as it is. */
function onOneLine(text: string): string {
  try {
    return text.includes('\n') ? JsonNode.parse(text).raw().text : text;
  } catch {
    return text;
  }
}
