export interface TestCase {
  name: string;
  group: string;
  seconds?: number;
  failure?: { message: string; detail: string };
  skipped?: boolean;
  /** What there is to say about a case that passed. */
  output?: string;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: XML has no way to write these
const NOT_XML = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|\p{Surrogate}/gu;

const escaped = (text: string): string =>
  text
    .replace(NOT_XML, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function element({ name, group, seconds, failure, skipped, output }: TestCase): string {
  const inside = [
    failure && `<failure message="${escaped(failure.message)}">${escaped(failure.detail)}</failure>`,
    skipped && '<skipped/>',
    output && `<system-out>${escaped(output)}</system-out>`,
  ].filter(Boolean);
  const time = seconds === undefined ? '' : ` time="${seconds.toFixed(3)}"`;
  const start = `    <testcase classname="${escaped(group)}" name="${escaped(name)}"${time}`;
  return inside.length > 0 ? `${start}>${inside.join('')}</testcase>` : `${start}/>`;
}

/** The XML that CI systems show as test results. */
export function junitReport(suite: string, cases: readonly TestCase[]): string {
  const failures = cases.filter(({ failure }) => failure).length;
  const skipped = cases.filter((each) => each.skipped).length;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<testsuites>',
    `  <testsuite name="${escaped(suite)}" tests="${cases.length}" failures="${failures}" errors="0" skipped="${skipped}">`,
    ...cases.map(element),
    '  </testsuite>',
    '</testsuites>',
  ].join('\n');
}
