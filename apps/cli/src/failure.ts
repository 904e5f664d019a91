import { harmless, paint } from './terminal/style.ts';

export const EXIT_CODES = {
  usage: 1,
  error: 1,
  auth_required: 3,
  unreachable: 4,
  tool_is_error: 5,
  tool_not_found: 5,
  server_error: 5,
  check_failed: 6,
  rate_limited: 11,
  server_exited: 14,
  interrupted: 130,
} as const;

export type FailureCode = keyof typeof EXIT_CODES;

/** Ends a command with a message and the exit code that belongs to `code`. */
export class CommandFailure extends Error {
  constructor(
    readonly code: FailureCode,
    message: string,
    /** A fuller account for people, ready for the terminal. It stands in place of the message, and may be empty. */
    readonly report?: string,
  ) {
    super(message);
  }
}

/** Ends a command that has nothing more to do, as after `--help`. */
export class Finished extends Error {}

const BY_CAUSE: [RegExp, FailureCode][] = [
  [/^(?:HTTP_40[13]|AUTH_REQUIRED|OAUTH\w*)$/, 'auth_required'],
  [/^HTTP_429$/, 'rate_limited'],
  [/^CANCELLED$/, 'interrupted'],
  [/^(?:ECONN|ENOTFOUND|EAI_|EHOST|ENET|ETIMEDOUT|EPIPE|EPROTO|ENOENT|WS_)|CERT|SSL|TLS|UNABLE_TO_/, 'unreachable'],
  [/^(?:REFUSED|HTTP_5\d\d|INVALID_TOOL)$/, 'server_error'],
];

/** The kind of failure that a transport's code stands for. */
export function failureCodeOf(cause: string | undefined): FailureCode {
  return BY_CAUSE.find(([pattern]) => pattern.test(cause ?? ''))?.[1] ?? 'error';
}

export function reportFailure(error: unknown, argv: readonly string[]): void {
  if (error instanceof Finished) return;
  const failure = error instanceof CommandFailure ? error : asFailure(error as Error);
  const report = failure.report ?? `${paint(process.stderr).red('error')} ${harmless(failure.message)}`;
  if (report) process.stderr.write(`${report}\n`);
  const own = argv.includes('--') && !argv.includes('--cli') ? argv.slice(0, argv.indexOf('--')) : argv;
  if (own.includes('--cli') || own.includes('--json')) {
    process.stderr.write(`${JSON.stringify({ error: { code: failure.code, message: harmless(failure.message) } })}\n`);
  }
  process.exitCode = EXIT_CODES[failure.code];
}

function asFailure(error: Error & { code?: string; syscall?: string }): CommandFailure {
  const isOurBug = error instanceof TypeError || error instanceof ReferenceError || error instanceof RangeError;
  if (isOurBug) return new CommandFailure('error', `This is a bug in mcp-inspector. ${error.stack}`);
  const code = error.name === 'UsageError' ? 'usage' : error.syscall ? 'error' : failureCodeOf(error.code);
  return new CommandFailure(code, error.message);
}
