import type { Recogniser } from '../diagnosis.ts';

const ANNOUNCEMENT =
  /^.*\b(?:listening|running|serving|started)\b.*?(?:(https?:\/\/[\w.[\]:-]+:\d+(?:\/[\w./-]*)?)|(?:\bport\s+|\s[\w.]*:)(\d{2,5})\b)/im;

/** The URL that a server's own output says it listens on. */
export function announcedUrl(output: string): string | undefined {
  const [, url, port] = ANNOUNCEMENT.exec(output) ?? [];
  const address =
    url?.replace(/\/\/(?:0\.0\.0\.0|\[::\])/, '//127.0.0.1').replace(/[./]$/, '') ??
    (port && `http://127.0.0.1:${port}`);
  return address && (/:\d+$/.test(address) ? `${address}/mcp` : address);
}

export const listensOnHttp: Recogniser = ({ output, connected, start }) => {
  const url = connected || start.transport !== 'stdio' ? undefined : announcedUrl(output);
  if (!url) return undefined;
  return {
    id: 'listens-on-http',
    cause: 'The server listens on HTTP, and reads nothing from stdin.',
    fix: `Start it yourself and connect to its URL, probably ${url}, or make it serve stdio.`,
    remedy: { type: 'connect-url', url, label: `Connect to ${url}` },
  };
};

export const stuckReply: Recogniser = ({ unfinished, cause }) =>
  unfinished && cause?.code === 'TIMEOUT'
    ? {
        id: 'stuck-reply',
        cause: unfinished,
        fix: 'End every message with a newline and flush it. Send all other output to stderr.',
      }
    : undefined;

export const exitsAtOnce: Recogniser = ({ end, connected }) =>
  !connected && end.by === 'server' && end.exitCode === 0
    ? {
        id: 'exits-at-once',
        cause: 'The program ran to its end without serving.',
        fix: 'Make it start the server: mcp.run() in Python, serveStdio(…) or server.connect(transport) in TypeScript.',
      }
    : undefined;

export const killed: Recogniser = ({ end }) =>
  end.by === 'server' && (end.signal === 'SIGKILL' || end.exitCode === 137)
    ? {
        id: 'killed',
        cause: 'Something outside the server killed it, often for using too much memory.',
        fix: "Check its memory use, and the system's log.",
      }
    : undefined;

export const silent: Recogniser = ({ cause, start, connected }) =>
  cause?.code === 'TIMEOUT' && start.transport === 'stdio' && !connected
    ? {
        id: 'silent',
        cause:
          'The program runs but does not answer on stdout. It may be still starting, waiting for input, or not flushing.',
        fix: 'Check that it serves stdio and flushes each message. If it is only slow to start, raise --timeout.',
      }
    : undefined;
