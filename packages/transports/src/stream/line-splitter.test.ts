import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineSplitter } from './line-splitter.ts';

function split(chunks, maxBytes) {
  const lines = [];
  const splitter = new LineSplitter(
    (line) => lines.push(line),
    () => lines.push('too large'),
    maxBytes,
  );
  for (const chunk of chunks) splitter.push(Buffer.from(chunk));
  splitter.flush();
  return lines;
}

test('any bytes in any chunks can be put together again from their lines', () => {
  const byte = fc.oneof(fc.constantFrom(0x0a, 0x0d, 0xc3, 0xa9, 0xef, 0xbb, 0xbf), fc.nat(255));
  fc.assert(
    fc.property(fc.array(fc.array(byte)), (chunks) => {
      const bytesOf = ({ text, base64, unterminated }) => [
        base64 ? Buffer.from(base64, 'base64') : Buffer.from(text),
        Buffer.from(unterminated ? '' : '\n'),
      ];
      expect(Buffer.concat(split(chunks).flatMap(bytesOf))).toEqual(Buffer.from(chunks.flat()));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a character that arrives a byte at a time is whole', () => {
  expect(split([...Buffer.from('é\n')].map((byte) => [byte]))).toEqual([{ text: 'é' }]);
});

test('a line past the limit is reported once, and the next one is read', () => {
  expect(split(['1234\n123', '45', '678\nok\n'], 4)).toEqual([{ text: '1234' }, 'too large', { text: 'ok' }]);
});
