import { FOREIGN_ORIGIN } from '../../probes.ts';
import { type Cases, overHttp } from '../../testing/script.ts';

const sent = { Origin: FOREIGN_ORIGIN };

export const cases: Cases = {
  valid: {
    'a refusal': overHttp().http({ sent, status: 403 }),
    'a host’s own origin': overHttp().http({ sent: { Origin: 'http://localhost:3000' }, status: 200 }),
  },
  invalid: [
    ['error: The server answered a request from', overHttp().http({ sent, status: 200 })],
    ['warning: The server answered', overHttp({ url: 'https://notes.example/mcp' }).http({ sent, status: 200 })],
  ],
};
