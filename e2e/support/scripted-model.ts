import { createServer } from 'node:http';
import { text as readAll } from 'node:stream/consumers';

const halves = (text) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];

/** The events of one streamed reply, as each provider documents them. */
const STREAMS = {
  anthropic({ text, calls = [], thinking, stop }) {
    const blocks = [
      ...(thinking
        ? [
            [
              { type: 'thinking', thinking: '' },
              { type: 'thinking_delta', thinking },
              { type: 'signature_delta', signature: 'signed' },
            ],
          ]
        : []),
      ...(text
        ? [[{ type: 'text', text: '' }, ...halves(text).map((piece) => ({ type: 'text_delta', text: piece }))]]
        : []),
      ...calls.map(([name, args], n) => [
        { type: 'tool_use', id: `toolu_${n}`, name, input: {} },
        ...halves(args).map((piece) => ({ type: 'input_json_delta', partial_json: piece })),
      ]),
    ];
    const usage = { input_tokens: 100, cache_read_input_tokens: 20, output_tokens: 1 };
    return [
      {
        type: 'message_start',
        message: { id: 'msg_1', type: 'message', role: 'assistant', model: 'scripted-1', content: [], usage },
      },
      { type: 'ping' },
      ...blocks.flatMap(([block, ...deltas], index) => [
        { type: 'content_block_start', index, content_block: block },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
      {
        type: 'message_delta',
        delta: { stop_reason: stop ?? (calls.length ? 'tool_use' : 'end_turn') },
        usage: { output_tokens: 7 },
      },
      { type: 'message_stop' },
    ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  },
  openai({ text, calls = [], thinking, stop }) {
    const deltas = [
      { role: 'assistant', content: '', reasoning_content: thinking },
      ...(text ? halves(text).map((content) => ({ content })) : []),
      ...calls.flatMap(([name, args], index) => [
        { tool_calls: [{ index, id: `call_${index}`, type: 'function', function: { name, arguments: '' } }] },
        ...halves(args).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
      ]),
    ];
    const chunks = [
      ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
      { choices: [{ index: 0, delta: {}, finish_reason: stop ?? (calls.length ? 'tool_calls' : 'stop') }] },
      { choices: [], usage: { prompt_tokens: 120, completion_tokens: 7, total_tokens: 127 } },
    ];
    const events = chunks.map((chunk) =>
      JSON.stringify({ object: 'chat.completion.chunk', model: 'scripted-1', ...chunk }),
    );
    return [...events, '[DONE]'].map((data) => `data: ${data}\n\n`);
  },
};

export const MODEL_KEY = 'sk-scripted-0123456789abcdef';

/**
 * Both providers' endpoints on loopback. Each request takes the next of `replies`: `{text, calls: [[name, json]],
 * thinking, stop}`, or `{status, message, headers}`. `cut` ends a stream before its last three events, by `reset`, by
 * `end`, or never (`hang`).
 */
export async function scriptedModel(sandbox, replies) {
  const requests = [];
  const listings = [];
  const origin = await sandbox.serve(
    createServer(async (request, response) => {
      const { url, headers } = request;
      const json = (status, value, more) =>
        response.writeHead(status, { 'content-type': 'application/json', ...more }).end(JSON.stringify(value));
      if (url.startsWith('/v1/models')) {
        listings.push(headers);
        return json(200, { data: [{ id: 'scripted-1' }, { id: 'scripted-2' }], has_more: false });
      }
      const raw = await readAll(request);
      requests.push({ url, headers, raw, body: JSON.parse(raw) });
      const reply = replies.shift() ?? { status: 500, message: 'The script has run out.' };
      const provider = url === '/v1/messages' ? 'anthropic' : 'openai';
      if (reply.status)
        return json(reply.status, { type: 'error', error: { type: 'error', message: reply.message } }, reply.headers);
      const events = STREAMS[provider](reply);
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.write((reply.cut ? events.slice(0, -3) : events).join(''), () => {
        if (reply.cut === 'reset') response.destroy();
        else if (reply.cut !== 'hang') response.end();
      });
    }),
  );
  const env = {
    ANTHROPIC_BASE_URL: origin,
    ANTHROPIC_API_KEY: MODEL_KEY,
    OPENAI_BASE_URL: `${origin}/v1`,
    OPENAI_API_KEY: MODEL_KEY,
  };
  return { origin, env, requests, listings, replies };
}
