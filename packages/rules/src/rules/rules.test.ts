import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FAMILIES } from './index.ts';

const tables = import.meta.glob('./*/*.cases.ts', { eager: true });

const lineOf = ({ severity, message, evidence, path, fix, hosts }) =>
  [`${severity}: ${message}`, evidence, path && `at ${path.join('.')}`, hosts?.join(), fix].filter(Boolean).join(' ');

for (const [family, rules] of Object.entries(FAMILIES)) {
  test(`each file in ${family} is a registered rule or its table`, () => {
    const expected = rules.flatMap(({ id }) => [`${id}.ts`, `${id}.cases.ts`]);
    expect(readdirSync(new URL(family, import.meta.url)).sort()).toEqual(expected.sort());
  });

  for (const rule of rules) {
    describe(rule.id, () => {
      const { valid, invalid } = tables[`./${family}/${rule.id}.cases.ts`].cases;
      const found = (script) => script.check().findings.filter((finding) => finding.rule === rule.id);

      test.each(Object.entries(valid))('accepts %s', (_, script) => {
        expect(found(script).map(lineOf)).toEqual([]);
      });

      test.each(invalid)('finds %s', (text, script) => {
        expect(found(script).map(lineOf).join('\n')).toContain(text);
      });

      test('has the severity that it declares', () => {
        const severities = invalid.flatMap(([, script]) => found(script).map(({ severity }) => severity));
        expect(['error', 'warning', 'info'].find((severity) => severities.includes(severity))).toBe(rule.severity);
      });
    });
  }
}
