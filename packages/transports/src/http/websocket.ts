import { type CloseOptions, causeOf, type Transport } from '@mcp-inspector/client';
import { type Cause, MAX_MESSAGE_BYTES } from '@mcp-inspector/log';
import { WebSocket } from 'ws';
import { TOO_LARGE, wireText } from '../stream/line-splitter.ts';
import { Pacer } from '../stream/pacer.ts';
import { type Endpoint, httpFailure, logWithBody } from './endpoint.ts';

const WAIT_FOR_CLOSE_MS = 500;
const MESSAGES_BETWEEN_PAUSES = 1000;

/** One message to a frame, under the subprotocol `mcp`, as the official SDKs do it. */
export async function openWebSocket(endpoint: Endpoint, signal: AbortSignal): Promise<Transport> {
  const { http, emit, url } = endpoint;
  const exchange = http.nextExchange();
  const { proxy, ...route } = await http.route(url);
  // As a plain header, because `ws` would refuse a server that takes no notice of the subprotocol.
  const headers = await endpoint.headersWith({ 'Sec-WebSocket-Protocol': 'mcp' });
  http.logRequest({ exchange, purpose: 'mcp', method: 'GET', url, headers }, proxy);
  const socket = new WebSocket(url, { ...route, headers, maxPayload: MAX_MESSAGE_BYTES, perMessageDeflate: false });

  const pacer = new Pacer(emit);
  const unpaced = { messages: 0, bytes: 0 };
  socket.on('message', (data: Buffer) => {
    emit({ kind: 'message', dir: 'in', ...wireText(data) });
    unpaced.bytes += data.length;
    if (++unpaced.messages < MESSAGES_BETWEEN_PAUSES && unpaced.bytes < 2 ** 20) return;
    socket.pause();
    void pacer.after(unpaced.messages, unpaced.bytes).then(() => socket.resume());
    Object.assign(unpaced, { messages: 0, bytes: 0 });
  });

  let error: Cause | undefined;
  await new Promise<void>((resolve, reject) => {
    signal.addEventListener('abort', () => socket.readyState === WebSocket.CONNECTING && socket.terminate());
    socket.on('open', resolve);
    socket.on('upgrade', (response) => {
      http.toReply(exchange, response).log();
      delete response.headers['sec-websocket-protocol'];
    });
    socket.on('unexpected-response', async (_, response) => {
      const reply = http.toReply(exchange, response);
      reject(httpFailure(reply, await logWithBody(reply)));
      socket.terminate();
    });
    socket.on('error', (reason) => {
      error = causeOf(reason);
      if (error.code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH') error = { code: 'TOO_LARGE', message: TOO_LARGE.text };
      reject(reason);
    });
  });

  let closing: CloseOptions | undefined;
  const ended = new Promise<void>((resolve) => {
    socket.on('close', (code, reason) => {
      const broken =
        error ??
        (code === 1000 || code === 1005
          ? undefined
          : { code: `WS_${code}`, message: `The WebSocket closed with code ${code}. ${reason}`.trim() });
      emit({
        kind: 'end',
        by: closing ? 'client' : 'server',
        error: closing ? closing.error : broken,
        probe: closing?.probe,
      });
      resolve();
    });
  });
  return {
    name: 'ws',
    async send({ text, probe, template, app }) {
      emit({ kind: 'message', dir: 'out', probe, template, app, text });
      socket.send(text);
    },
    close(options = {}) {
      closing ??= options;
      pacer.release();
      socket.close(1000);
      setTimeout(() => socket.terminate(), WAIT_FOR_CLOSE_MS).unref();
      return ended;
    },
  };
}
