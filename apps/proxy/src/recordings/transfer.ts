import { createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LogFormatError, now } from '@mcp-inspector/log';
import { newLogPath, Redactor } from '@mcp-inspector/log/file';
import { PRIVATE_FILE, PRIVATE_FOLDER } from '@mcp-inspector/state';
import type { Request, Response } from 'express';
import type { Session } from '../session/session.ts';
import { summaryOf } from '../session/state.ts';
import type { Workspace } from '../workspace.ts';
import { lacksEnd, SAVED_WHILE_OPEN, showLog, whenRead } from './show-log.ts';

const PIECE_LENGTH = 1 << 18;

/** Sends the log, as it is now, without its secrets. */
export async function sendRecording(workspace: Workspace, session: Session, response: Response): Promise<void> {
  const name = summaryOf(session).name.replace(/[^\w.-]+/g, '-');
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '-');
  response.attachment(`${name.slice(0, 60)}-${time}.jsonl`).type('application/octet-stream');
  // A failure breaks the connection, which the browser shows as a failed download.
  await pipeline(Readable.from(piecesOf(workspace, session), { highWaterMark: 1 }), response).catch(() => {});
}

async function* piecesOf(workspace: Workspace, session: Session): AsyncGenerator<string> {
  await whenRead(session);
  const { log } = session;
  const { length } = log;
  const isOpen = (session.live || session.isGrowing) && lacksEnd(log);
  const ending = isOpen ? `${JSON.stringify({ t: now(), ...SAVED_WHILE_OPEN })}\n` : '';
  const secrets = session.secrets();
  const redactor = new Redactor(log.header, () => secrets);
  let piece = `${redactor.headerLine}\n`;
  for (let seq = 0; seq < length; seq++) {
    piece += `${redactor.line(log.read(seq))}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
    await nextTurn();
    if (workspace.sessions.get(session.id) !== session) throw new Error('The session was closed.');
  }
  yield piece + ending;
}

/** A page can't tell where a dropped file lies, so it sends the file, and a copy joins the state folder's logs. */
export async function receiveRecording(workspace: Workspace, request: Request, response: Response): Promise<void> {
  const [path, name] = [newLogPath(), String(request.query.name)];
  try {
    await mkdir(dirname(path), { recursive: true, mode: PRIVATE_FOLDER });
    await pipeline(request.iterator({ destroyOnReturn: false }), createWriteStream(path, { mode: PRIVATE_FILE }));
    response.type('text').send((await showLog(workspace, path, name)).id);
  } catch (error) {
    await rm(path).catch(() => {});
    const { message } = error as Error;
    const uncopied = `${name} can't be copied to the state folder (${message}). Open it with: mcp-inspector open FILE`;
    request.resume();
    response
      .status(400)
      .type('text')
      .send(error instanceof LogFormatError ? message : uncopied);
  }
}
