import fc from 'fast-check';
import { expect, test } from 'vitest';
import { offeredNames } from './tool-names.ts';

const ACCEPTED = /^[\w-]{1,64}$/;

test('a name that is accepted keeps it, even against one that would be cleaned into it', () => {
  expect([...offeredNames(['a.b', 'a_b', 'a/b']).values()]).toEqual(['a_b_2', 'a_b', 'a_b_3']);
});

test('any names become accepted and stay distinct', () => {
  const name = fc.tuple(
    fc.constantFrom('', 'x'.repeat(62)),
    fc.string({ unit: fc.constantFrom('_', '.', '2', 'é'), maxLength: 4 }),
  );
  const property = fc.property(
    fc.uniqueArray(
      name.map((parts) => parts.join('')),
      { maxLength: 40 },
    ),
    (names) => {
      const offered = offeredNames(names);
      expect(new Set(offered.values()).size).toBe(names.length);
      for (const [own, alias] of offered) {
        expect(alias).toMatch(ACCEPTED);
        expect(alias === own).toBe(ACCEPTED.test(own));
      }
    },
  );
  fc.assert(property, { seed: 8, numRuns: 200 });
});
