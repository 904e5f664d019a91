import { type Cases, legacy } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'an older revision': legacy({ handshake: { protocolVersion: '2024-11-05' } }),
  },
  invalid: [
    ['warning: The server answered initialize with "1.0"', legacy({ handshake: { protocolVersion: '1.0' } })],
    ['has no initialize', legacy({ handshake: { protocolVersion: '2026-07-28' } })],
  ],
};
