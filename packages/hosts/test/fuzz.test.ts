import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listConfigs, resolveEntry } from '../src/index.ts';
import { asWritten, FORMS, parseTemplate } from '../src/template.ts';
import { temporaryMachine } from './temporary-machine.ts';

const FIXTURES = new URL('fixtures/', import.meta.url);
const piece = fc.constantFrom(
  '$',
  '{',
  '}',
  '%',
  ':-',
  'env:',
  'input:',
  'X',
  'HOME',
  'constructor',
  '__proto__',
  'workspaceFolder',
  '\\\\',
  ' ',
);
const withReferences = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));

test('any text is read as a template without losing a character', () => {
  const property = fc.property(withReferences, fc.subarray(FORMS), (text, forms) => {
    expect(asWritten(parseTemplate(text, forms))).toBe(text);
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
});

const expectUsageError = (error) => void expect(error.name, error.stack).toBe('UsageError');

test.for(readdirSync(FIXTURES))(
  '%s with any value replaced gives a server, or a message for the user',
  async (name) => {
    const machine = temporaryMachine();
    const text = readFileSync(new URL(name, FIXTURES), 'utf8');
    const strings = [...text.matchAll(/"(?:[^"\\]|\\.)*":?/g)].filter(([found]) => !found.endsWith(':'));
    const values = [...strings, ...text.matchAll(/(?<=[:=] )(?:\[[^[\]\n]*\]|\{[^{}\n]*\})/g)];
    const replacement = fc.oneof(
      withReferences.map((each) => `"${each}"`),
      fc.constantFrom('7', 'null', 'true', '[]', '{}', '[7]', '"', ''),
    );
    let entries = 0;
    for (const [{ 0: old, index }, value] of fc.sample(fc.tuple(fc.constantFrom(...values), replacement), {
      seed: 5,
      numRuns: 60,
    })) {
      const configFile = machine.write(name, text.slice(0, index) + value + text.slice(index + old.length));
      const configs = await listConfigs({ configFile, machine }).catch((error) => expectUsageError(error) ?? []);
      for (const entry of configs.flatMap((config) => config.entries)) {
        entries++;
        const outcome = await resolveEntry(entry, { machine }).then(
          ({ target }) => JSON.stringify(target),
          (error) => error,
        );
        if (outcome instanceof Error) expectUsageError(outcome);
        else expect(outcome).not.toMatch(/native code|\[object |undefined/);
      }
    }
    expect(entries).toBeGreaterThan(20);
  },
);
