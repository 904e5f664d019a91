import type { HttpRequestEntry, Log, StartEntry } from '@mcp-inspector/log';
import type { Target } from '@mcp-inspector/target';

const ENTRIES_SEARCHED = 1000;
/** Those that a client sets by itself. */
const CLIENTS_OWN_HEADER =
  /^(?:host|connection|origin|user-agent|accept.*|content-.*|transfer-encoding|cache-control|pragma|sec-.*|mcp-.*|last-event-id|trace(?:parent|state))$/i;

/** How to reach the server that a log is of. Through a tap, the host's requests show which headers that takes. */
export function loggedTarget(log: Log): Target {
  const start = log.life.start === undefined ? undefined : (log.read(log.life.start).entry as StartEntry);
  const { target } = start ?? log.header;
  if (target.type === 'command') return target;
  // A file may be a stranger's: nothing that runs a program, such as a helper for headers, may ride along unseen.
  const { url, headers, transport, caFile, oauth } = target;
  if (log.header.source !== 'tap') return { type: 'url', url, headers, transport, caFile, oauth };
  const hosts = Object.entries(latestPost(log)?.headers ?? {}).filter(([name]) => !CLIENTS_OWN_HEADER.test(name));
  const isSse = start?.transport === 'sse';
  return { type: 'url', url, headers: Object.fromEntries(hosts), transport: isSse ? 'sse' : undefined, caFile };
}

function latestPost(log: Log): HttpRequestEntry | undefined {
  const { index } = log;
  for (let seq = log.length - 1; seq >= Math.max(0, log.length - ENTRIES_SEARCHED); seq--) {
    const exchange = index.dir.get(seq) === 'out' ? index.exchange.get(seq) : undefined;
    if (exchange !== undefined) return log.read(exchange).entry as HttpRequestEntry;
  }
  return undefined;
}
