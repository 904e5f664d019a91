import type { EntryDetail, LogApi, TextPart } from '@mcp-inspector/api';
import { type HttpRequestEntry, type HttpResponseEntry, type ListKind, type Log, rowAt } from '@mcp-inspector/log';
import type { Handlers } from '../feature.ts';
import { existing, perSession } from '../session/session.ts';
import type { Workspace } from '../workspace.ts';

const SEARCH_SLICE_MS = 100;
const MOST_ROWS = 500;

/** Reading an entry may mean parsing megabytes, so the latest few are kept. */
const textParts = perSession(() => new Map<number, TextPart | undefined>());

export const log = (workspace: Workspace): Handlers<LogApi> => ({
  queries: {
    'log/rows': ({ session: id, filter, from, offset, limit }) => {
      const session = workspace.session(id);
      const [all, view] = [session.view(''), session.view(filter)];
      const searching = [all, view].filter((each) => !each.catchUp(SEARCH_SLICE_MS)).length > 0;
      if (searching) session.changed();
      const first = view.positionOf(from);
      const matched = view.rows.length - first;
      const count = Math.min(limit, MOST_ROWS);
      const start = Math.max(0, Math.min(offset === 'tail' ? matched : offset, matched - count));
      const rows = view.rows.slice(first + start, first + start + count).map((seq) => rowAt(session.log, seq));
      const total = Math.max(matched, all.rows.length - all.positionOf(from));
      return { rows, offset: start, matched, total, length: session.log.length, searching, problem: view.problem };
    },
    'log/entry': ({ session: id, seq }) => {
      const session = workspace.session(id);
      const known = textParts(session);
      if (known.size > 50) known.clear();
      return detailOf(session.log, existing(session.log, seq), (part) => {
        if (!known.has(part)) known.set(part, textPart(session.log, part));
        return known.get(part);
      });
    },
    'findings/about': ({ session, seq }) => {
      const { checking, log } = workspace.session(session);
      return checking.checker?.about(log.index.rowOf(seq)) ?? [];
    },
    'findings/forItem': ({ session, kind, key }) =>
      workspace.session(session).checking.checker?.forItem(kind as ListKind, key) ?? [],
    'findings/byItem': ({ session }) => {
      const marks = new Map<string, LogApi['queries']['findings/byItem']['result'][number]>();
      for (const { item, severity } of workspace.session(session).checking.checker?.findings ?? []) {
        const name = `${item?.kind} ${item?.key}`;
        if (item && severity !== 'info' && marks.get(name)?.[2] !== 'error')
          marks.set(name, [item.kind, item.key, severity]);
      }
      return [...marks.values()];
    },
  },
  commands: {
    'log/text': ({ session, seq }) => {
      const { log } = workspace.session(session);
      const clean = log.cleanMessageBytes(existing(log, seq));
      const entry = clean ? undefined : log.read(seq).entry;
      return clean ?? Buffer.from(entry && 'text' in entry ? entry.text : '');
    },
    'log/reply': ({ session, seq }) => {
      const { log } = workspace.session(session);
      const clean = log.cleanMessageBytes(existing(log, seq));
      return clean?.[0] === '{'.charCodeAt(0) ? clean : Buffer.from(log.replyAt(seq)?.text ?? '{}');
    },
    'log/position': ({ session, filter, from, seq }) => {
      const view = workspace.session(session).view(filter);
      view.catchUp();
      return view.positionOf(seq) - view.positionOf(from);
    },
  },
});

function detailOf(log: Log, seq: number, partOf: (seq: number) => TextPart | undefined): EntryDetail {
  const { index } = log;
  const row = index.rowOf(seq);
  const isHttp = index.kind.get(row) === 'http';
  const members = isHttp ? [] : [row, index.outcome.get(row)].filter((member) => member !== undefined);
  const request = isHttp ? row : index.exchange.get(row);
  const response = request === undefined ? undefined : index.outcome.get(request);
  const run = log.runs.get(index.run.get(row) ?? -1);
  const template = run && log.templateOf(run.seq);
  return {
    row: rowAt(log, row),
    parts: members.flatMap((member) => partOf(member) ?? []),
    events: members.filter((member) => !partOf(member)).map((member) => log.read(member).entry),
    http:
      request === undefined
        ? undefined
        : {
            request: log.read(request).entry as HttpRequestEntry,
            response: response === undefined ? undefined : (log.read(response).entry as HttpResponseEntry),
          },
    run: run && { seq: run.seq, method: run.method, item: template ?? run.subject, isTemplate: template !== undefined },
  };
}

function textPart(log: Log, seq: number): TextPart | undefined {
  const label =
    { request: 'Request', response: 'Reply', notification: 'Notification' }[log.index.kind.get(seq) as string] ??
    'Text';
  const part = { seq, label, size: log.textSizeOf(seq), strayLength: 0, remarks: [] };
  if (log.isCleanMessage(seq)) return part;
  const { entry, frame } = log.read(seq);
  if (!('text' in entry)) return undefined;
  const isJson = entry.kind === 'app' || entry.kind === 'model' || Boolean(frame?.messages.length);
  const remarks = [
    'base64' in entry && `These bytes are not UTF-8. In base64 they start ${entry.base64?.slice(0, 200)}`,
    entry.keyMasked === true && "The chat's API key stood in this text. The log has *** in its place.",
    'unterminated' in entry && 'No newline followed this text.',
    entry.kind === 'message' && entry.text.endsWith('\r') && 'This line ends with CR LF.',
  ];
  return {
    ...part,
    strayLength: isJson ? (frame?.stray?.length ?? 0) : -1,
    remarks: remarks.filter((remark) => remark !== false),
  };
}
