// A server whose every tool mistreats its client. `echo` shows that the client still works.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { initializeResult, serve, text, toolMethods } from './wire.js';

const message = (fields) => `${JSON.stringify({ jsonrpc: '2.0', ...fields })}\n`;

/** A tool that writes what `piece` gives, for ever and as fast as it is read. */
const endless = (piece, stream = process.stdout) => ({
  async run(_, { params }) {
    for (let n = 0; ; ) {
      const batch = Array.from({ length: 100 }, () => piece(n++, params)).join('');
      if (!stream.write(batch)) await once(stream, 'drain');
    }
  },
});

const tools = {
  echo: { run: () => text(`still here ${process.pid}`) },
  flood_messages: endless((n) => message({ method: 'notifications/message', params: { level: 'info', data: n } })),
  flood_prints: endless((n) => `print number ${n}\n`),
  flood_broken: endless((n) => `{"jsonrpc":"2.0","id":${n},\n`),
  flood_blank: endless(() => '\n'),
  flood_stderr: endless((n) => `warning number ${n}\n`, process.stderr),
  flood_methods: endless((n) =>
    message({ method: `${n}${'m'.repeat(5000)}`, params: { name: `${n}${'n'.repeat(5000)}` } }),
  ),
  flood_replies: endless((n) => message({ id: `stranger ${n}`, result: {} })),
  flood_pings: endless((n) => message({ id: n, method: 'ping' })),
  flood_changes: endless(() => message({ method: 'notifications/tools/list_changed' })),
  flood_progress: endless((n, { _meta }) =>
    message({ method: 'notifications/progress', params: { progressToken: _meta.progressToken, progress: n } }),
  ),
  flood_questions: endless((n) =>
    message({
      id: n,
      method: 'elicitation/create',
      params: { message: `Question ${n}`, requestedSchema: { type: 'object', properties: {} } },
    }),
  ),
  endless_line: endless(() => 'x'.repeat(10_000)),
  endless_stderr_line: endless(() => 'x'.repeat(10_000), process.stderr),
  trickle: {
    async run(_, { id }) {
      for (const byte of Buffer.from(message({ id, result: text('dripped é 🙂') }))) {
        process.stdout.write(Buffer.of(byte));
        await sleep(2);
      }
    },
  },
  go_deaf: {
    inputSchema: { type: 'object', properties: { padding: { type: 'string' } } },
    run() {
      process.stdin.pause();
      setInterval(() => {}, 1000);
      return text('no longer reading');
    },
  },
  die_midway: {
    run: (_, { id }) =>
      void process.stdout.write(message({ id, result: text('cut') }).slice(0, -12), () => process.exit(9)),
  },
};

serve({
  initialize: () => initializeResult('abusive', { tools: { listChanged: true } }),
  response() {},
  ...toolMethods(tools),
});
