import { type Cases, legacy, overHttp, type Script } from '../../testing/script.ts';

const sending = (url: string, sent: Record<string, string> = { Authorization: 'Bearer ***' }): Script =>
  overHttp({ url }).http({ sent, status: 200 });

export const cases: Cases = {
  valid: {
    loopback: sending('http://[::1]:8000/mcp'),
    TLS: sending('https://notes.example/mcp'),
    'no credential': sending('http://notes.example/mcp', {}),
  },
  invalid: [
    ['warning: The Authorization header goes to another machine', sending('http://127.0.0.1.notes.example/mcp')],
    ['A credential in the URL', sending('http://notes.example/mcp?token=***', {})],
    ['A credential in the URL', legacy({ transport: 'ws', url: 'ws://notes.example/?token=***' })],
  ],
};
