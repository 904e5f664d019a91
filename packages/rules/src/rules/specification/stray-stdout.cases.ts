import { type Cases, legacy } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'the same line on stderr': legacy().add({ kind: 'stderr', text: 'Listening' }),
    'what our own user sends': legacy().client('hello'),
  },
  invalid: [
    ['error: The server wrote a line that is not a message to stdout. Listening', legacy().server('Listening')],
    ['{"level":"info"}', legacy().server('{"level":"info"}')],
    ['an empty line', legacy().server('')],
    ['spread over several lines', legacy().server('{')],
    ['Content-Length', legacy().server('Content-Length: 52')],
    ['error: The client wrote', legacy({ source: 'tap' }).client('hello')],
  ],
};
