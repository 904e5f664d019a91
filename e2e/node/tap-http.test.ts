import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect } from 'vitest';
import { event, httpMock } from '../support/http-mock.ts';
import { entriesOf, test } from '../support/node-test.ts';
import { PATIENT } from '../support/page-api.ts';
import { freePort } from '../support/processes.ts';
import { logsIn, tapUrl } from '../support/taps.ts';

const CALL = '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"hello"}}';
const STREAM = { 'Content-Type': 'text/event-stream' };

async function tapOn(sandbox, handler, ...options) {
  const origin = await sandbox.serve(createServer(handler));
  return { origin, ...(await tapUrl(sandbox, `${origin}/mcp`, ...options)) };
}

async function send(url, { method = 'POST', headers, chunks = method === 'POST' ? [CALL] : [] } = {}) {
  const outgoing = request(url, { method, headers });
  for (const chunk of chunks) outgoing.write(chunk);
  return (await once(outgoing.end(), 'response'))[0];
}

const expectLogged = (sandbox, entry) =>
  expect.poll(() => entriesOf(logsIn(sandbox)[0]), PATIENT).toContainEqual(expect.objectContaining(entry));

test('any bytes in any chunks pass unchanged, whatever they claim to be', async ({ sandbox }) => {
  const { url } = await tapOn(sandbox, (incoming, response) =>
    incoming.pipe(response.writeHead(Number(incoming.headers.status), JSON.parse(incoming.headers.reply))),
  );
  const chunk = fc.oneof(
    fc.uint8Array(),
    fc.constantFrom('data: ', 'event: endpoint', '\n', '\r', CALL, 'é'.repeat(2e4)),
  );
  const head = fc.constantFrom(STREAM, { 'Content-Type': 'application/json' }, { 'Content-Encoding': 'gzip' });
  const property = fc.asyncProperty(fc.array(chunk), head, fc.constantFrom(200, 400), async (chunks, reply, status) => {
    const response = await send(url, { chunks, headers: { status, reply: JSON.stringify(reply) } });
    const sent = Buffer.concat(chunks.map((each) => Buffer.from(each)));
    expect([response.statusCode, (await buffer(response)).equals(sent)]).toEqual([status, true]);
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
});

test('an event is passed on and logged while its stream is open, and a close reaches the server', async ({
  sandbox,
}) => {
  let closed: Promise<unknown>;
  const progress = event({ method: 'notifications/progress' });
  const { url } = await tapOn(sandbox, (_, response) => {
    closed = once(response, 'close');
    response.writeHead(200, STREAM).write(progress);
  });
  const response = await send(url);
  expect(String(await once(response, 'data'))).toBe(progress);
  await expectLogged(sandbox, { dir: 'in', text: expect.stringContaining('notifications/progress') });
  response.destroy();
  await closed;
  await expectLogged(sandbox, { kind: 'abandon', id: 1, reason: 'cancelled' });
});

test('a stream that the server breaks off breaks for the host, and the log blames the server', async ({ sandbox }) => {
  let stream: ServerResponse;
  const { url } = await tapOn(sandbox, (_, response) => {
    stream = response.writeHead(200, STREAM);
    stream.flushHeaders();
  });
  const response = await send(url);
  stream.destroy();
  await expect(text(response)).rejects.toThrow('aborted');
  await expectLogged(sandbox, { kind: 'abandon', id: 1, reason: 'failed' });
});

test('a compressed reply passes as it is, and is readable in the log', async ({ sandbox }) => {
  const reply = '{"jsonrpc":"2.0","id":1,"result":{}}';
  const { url } = await tapOn(sandbox, (_, response) =>
    response.writeHead(200, { 'Content-Encoding': 'gzip' }).end(gzipSync(reply)),
  );
  expect(await buffer(await send(url))).toEqual(gzipSync(reply));
  await expectLogged(sandbox, { dir: 'in', text: reply });
});

test('a redirect or an endpoint on the server’s origin leads back through the tap', async ({ sandbox }) => {
  const { url, origin } = await tapOn(sandbox, ({ method }, response) =>
    method === 'POST'
      ? response.writeHead(307, { Location: `${origin}/mcp/` }).end()
      : response.writeHead(200, STREAM).end(`event: endpoint\ndata: ${origin}/mcp/messages\n\n`),
  );
  expect((await send(url)).headers.location).toBe(`${url}/`);
  expect(await text(await send(url, { method: 'GET' }))).toBe(`event: endpoint\ndata: ${url}/messages\n\n`);
});

test('a foreign Host or Origin never reaches the server', async ({ sandbox }) => {
  const mock = httpMock();
  const { url } = await tapOn(sandbox, mock, '--allow-origin', 'http://mine.test');
  const statusWith = async (headers) => (await send(url, { headers })).statusCode;
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  for (const headers of [{ Host: 'other.test' }, { Origin: 'http://other.test' }, { Origin: 'null' }])
    expect(await statusWith(headers)).toBe(403);
  expect(mock.seen).toEqual([]);
  for (const headers of [{}, { Origin: new URL(url).origin }, { Origin: 'http://mine.test' }])
    expect(await statusWith(headers)).toBe(200);
});

test('credentials pass through, and are in neither the log nor the recording', async ({ sandbox }) => {
  const mock = httpMock(({ request, response }) => {
    response.setHeader('Set-Cookie', 'id=hush-set-cookie');
    return request.url === '/token' && response.end('{"access_token":"hush-issued"}');
  });
  const tap = await tapOn(sandbox, mock, '--record', 'tap.jsonl');
  const headers = { authorization: 'Bearer hush-bearer', 'x-api-key': 'hush-key', cookie: 'id=hush-cookie' };
  const response = await send(`${tap.url}?api_key=hush-query`, { headers });
  expect(response.headers['set-cookie']).toEqual(['id=hush-set-cookie']);
  expect(mock.seen).toMatchObject([{ url: '/mcp?api_key=hush-query', headers }]);
  const signIn = await send(new URL('/token', tap.url), { chunks: ['{"client_secret":"hush-client"}'] });
  expect(await text(signIn)).toContain('hush-issued');
  await expectLogged(sandbox, { kind: 'http-response', exchange: 2 });
  await tap.stop();
  for (const path of [logsIn(sandbox)[0], join(sandbox.folder, 'tap.jsonl')]) {
    expect(readFileSync(path, 'utf8')).not.toContain('hush');
    expect(entriesOf(path)[1].headers).toMatchObject({ authorization: 'Bearer ***', 'x-api-key': '***' });
  }
});

test('a server that is down gives the host a 502, and the log the call and the cause', async ({ sandbox }) => {
  const { url } = await tapUrl(sandbox, `http://127.0.0.1:${await freePort()}/mcp`);
  const response = await send(url, { chunks: [CALL, ' '.repeat(3e6)] });
  expect([response.statusCode, await text(response)]).toEqual([502, expect.stringContaining('ECONNREFUSED')]);
  await expectLogged(sandbox, { kind: 'abandon', id: 1, cause: expect.objectContaining({ code: 'ECONNREFUSED' }) });
});

test('a port that is taken is refused, and leaves no log', async ({ sandbox }) => {
  const origin = await sandbox.serve(createServer());
  const { code, stderr } = await sandbox.run(['tap', origin, '--listen', new URL(origin).port]);
  expect([code, stderr, logsIn(sandbox)]).toEqual([1, expect.stringContaining('Choose another with --listen'), []]);
});

test("the user and password of the server's URL are sent as they are written", async ({ sandbox }) => {
  const handler = httpMock();
  const origin = await sandbox.serve(createServer(handler));
  const { url } = await tapUrl(sandbox, `${origin.replace('://', '://me%40home:100%sure@')}/mcp`);
  expect((await send(url)).statusCode).toBe(200);
  expect(handler.seen[0].headers.authorization).toBe(`Basic ${btoa('me@home:100%sure')}`);
});
