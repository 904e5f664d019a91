import { styleText } from 'node:util';

const STYLES = ['bold', 'dim', 'red', 'green', 'yellow', 'cyan'] as const;

export type Paint = Record<(typeof STYLES)[number], (text: string) => string>;

/** Colours for a stream: none unless it is a terminal, and none under `NO_COLOR`. */
export function paint(stream: NodeJS.WriteStream): Paint {
  const coloured = stream.isTTY && stream.hasColors();
  return Object.fromEntries(
    STYLES.map((style) => [style, (text: string) => (coloured ? styleText(style, text) : text)]),
  ) as Paint;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/**
 * Text from a server, safe for a terminal: control characters other than newline and tab are spelled out. In JSON that
 * is a valid escape for the same character, so exact JSON stays exact.
 */
export function harmless(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The same, on one line. */
export const oneLine = (text: string): string => harmless(text).replace(/\s*\n\s*/g, ' ');

export const indent = (text: string, spaces = 2): string => text.replace(/^(?=.)/gm, ' '.repeat(spaces));

export const print = (text: string): void => void process.stdout.write(`${text}\n`);
export const printError = (text: string): void => void process.stderr.write(`${text}\n`);
export const warn = (text: string): void => printError(`${paint(process.stderr).yellow('warning')} ${harmless(text)}`);
