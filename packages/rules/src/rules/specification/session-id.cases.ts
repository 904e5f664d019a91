import { type Cases, overHttp, type Script } from '../../testing/script.ts';

const given = (id: string): Script => overHttp().http({ status: 200, headers: { 'mcp-session-id': id } });

export const cases: Cases = {
  valid: {
    'visible ASCII': given('a-1~'),
  },
  invalid: [['error: The session id has a character', given('my session')]],
};
