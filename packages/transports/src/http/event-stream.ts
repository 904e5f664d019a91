import { type Emit, MAX_MESSAGE_BYTES } from '@mcp-inspector/log';
import { createParser } from 'eventsource-parser';
import { TOO_LARGE } from '../stream/line-splitter.ts';
import type { Pacer } from '../stream/pacer.ts';
import type { HttpReply } from './http-client.ts';

const TAIL_LENGTH = 1000;

/** What is needed to take a stream up again after it breaks. */
export interface StreamPosition {
  lastEventId?: string;
  retryMs?: number;
}

interface EventStreamOptions {
  emit: Emit;
  pacer: Pacer;
  position?: StreamPosition;
  onEndpoint?(data: string): void;
}

/** Logs a stream of server-sent events until it ends or breaks. Resolves with the number of events. */
export async function readEvents(
  { stream, exchange }: HttpReply,
  { emit, pacer, position = {}, onEndpoint }: EventStreamOptions,
): Promise<number> {
  let events = 0;
  let tail = '';
  const note = (code: string, text: string): void => emit({ kind: 'note', level: 'warning', code, text });
  const parser = createParser({
    maxBufferSize: MAX_MESSAGE_BYTES,
    onEvent: ({ event = 'message', id, data }) => {
      events++;
      position.lastEventId = id ?? position.lastEventId;
      if (event === 'endpoint' && onEndpoint) onEndpoint(data);
      else if (event !== 'message') note('other-event', `An event of type "${event}", which clients ignore: ${data}`);
      else if (data !== '') emit({ kind: 'message', dir: 'in', exchange, text: data });
    },
    onRetry: (retryMs) => {
      position.retryMs = retryMs;
    },
    onError: ({ type, line }) => {
      if (type !== 'max-buffer-size-exceeded')
        return note('not-an-event', `A line of the event stream is no field of an event: ${line}`);
      emit(TOO_LARGE);
      stream.destroy();
    },
  });
  try {
    for await (const chunk of stream.setEncoding('utf8')) {
      const before = events;
      parser.feed(chunk);
      tail = (tail + chunk.slice(-TAIL_LENGTH)).slice(-TAIL_LENGTH);
      await pacer.after(events - before, chunk.length);
    }
  } catch {
    // To the caller, a broken stream and a finished one are alike: what matters is whether the reply came.
  }
  const unfinished = tail.replace(/\r\n?/g, '\n').split('\n\n').at(-1)?.replace(/^:.*/gm, '').trim();
  if (unfinished)
    note(
      'unfinished-event',
      `The stream ended inside an event, which counts only after a blank line. It ends: ${unfinished}`,
    );
  return events;
}
