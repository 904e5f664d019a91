import type { IncomingMessage } from 'node:http';
import { finished, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { MAX_MESSAGE_BYTES } from '@mcp-inspector/log';

const DECODERS = new Map<string | undefined, () => Transform>([
  ['gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

/** Reads along with a body that is being passed on, uncompressed. `onEnd` comes also when it breaks off. */
export function readAlong(message: IncomingMessage, onData: (chunk: Buffer) => void, onEnd: () => void): void {
  const decoder = DECODERS.get(message.headers['content-encoding']?.toLowerCase())?.();
  if (decoder) {
    message.on('data', (chunk) => decoder.destroyed || decoder.write(chunk));
    finished(message, () => decoder.end());
  }
  const body: Readable = decoder ?? message;
  finished(body.on('data', onData), () => onEnd());
}

/** Gives the whole body at its end, or undefined if it passed the limit for a message. */
export function gather(message: IncomingMessage, onBody: (body: Buffer | undefined) => void): void {
  let chunks: Buffer[] | undefined = [];
  let length = 0;
  const keep = (chunk: Buffer): void => {
    length += chunk.length;
    if (length > MAX_MESSAGE_BYTES) chunks = undefined;
    chunks?.push(chunk);
  };
  readAlong(message, keep, () => onBody(chunks && Buffer.concat(chunks, length)));
}
