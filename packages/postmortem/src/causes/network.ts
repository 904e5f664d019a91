import type { Diagnosis, Recogniser } from '../diagnosis.ts';

const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(?:VERIFY|GET_ISSUER)/;

const BY_CODE: [RegExp, Diagnosis][] = [
  [
    /^ECONNREFUSED$/,
    {
      id: 'connection-refused',
      cause: 'Nothing listens at this address.',
      fix: 'Start the server, and check its host and port.',
    },
  ],
  [
    /^(?:ENOTFOUND|EAI_AGAIN)$/,
    {
      id: 'unknown-host',
      cause: "DNS does not know the host's name.",
      fix: 'Check its spelling, and your network or VPN.',
    },
  ],
  [
    /^ENOENT$/,
    { id: 'no-socket', cause: 'There is no socket at this path.', fix: 'Start the server, and check the path.' },
  ],
  [
    UNTRUSTED,
    {
      id: 'tls',
      cause: "TLS failed: the server's certificate is not signed by an authority that Node trusts.",
      fix: "Give the authority's certificate with --ca-file or NODE_EXTRA_CA_CERTS.",
    },
  ],
  [
    /^CERT_(?:HAS_EXPIRED|NOT_YET_VALID)$/,
    {
      id: 'tls',
      cause: "TLS failed: the server's certificate is not valid at this date.",
      fix: "Renew it, or set this machine's clock.",
    },
  ],
  [
    /ALTNAME/,
    {
      id: 'tls',
      cause: "TLS failed: the server's certificate is for another name.",
      fix: 'Connect by a name that the certificate lists, or add this one to it.',
    },
  ],
  [
    /^SESSION_ENDED$/,
    {
      id: 'session-ended',
      cause: 'The server restarted, or let the session expire.',
      fix: 'Connect again to start a new session.',
    },
  ],
  [
    /^(?:HTTP_401|HTTP_403)$/,
    {
      id: 'refused',
      cause: 'The server wants credentials that it was not given, or refuses those it got.',
      fix: 'Sign in, or send them with --header "Authorization: Bearer …".',
    },
  ],
  [/^HTTP_429$/, { id: 'rate-limited', cause: 'The server limits the rate of requests.', fix: 'Wait, and try again.' }],
  [
    /^HTTP_5/,
    {
      id: 'server-failed',
      cause: 'The server, or a gateway in front of it, failed on the request.',
      fix: "Look in the server's own log.",
    },
  ],
];

export const networkFailure: Recogniser = ({ cause, start }) =>
  start.target.type === 'url' ? BY_CODE.find(([code]) => code.test(cause?.code ?? ''))?.[1] : undefined;

export const plainHttpAsTls: Recogniser = ({ cause, start: { target } }) => {
  if (target.type !== 'url' || !/wrong version number|packet length too long/i.test(cause?.message ?? ''))
    return undefined;
  const url = target.url.replace(/^(http|ws)s/i, '$1');
  const remedy = { type: 'connect-url', url, label: `Connect to ${url}` } as const;
  return { id: 'tls', cause: 'TLS failed: the server speaks plain HTTP on this port.', fix: `Use ${url}.`, remedy };
};

export const wrongPath: Recogniser = ({ cause, lastExchange, connected, start: { target } }) => {
  const page = cause?.code === 'HTML_PAGE';
  const status = lastExchange?.response?.status;
  if (
    target.type !== 'url' ||
    connected ||
    !(page || status === 404 || status === 405) ||
    cause?.code === 'LOST_PREFIX'
  )
    return undefined;
  const { origin, pathname } = new URL(target.url);
  const url = origin + (/^\/mcp\/?$/.test(pathname) ? '/sse' : '/mcp');
  return {
    id: page ? 'html-page' : 'wrong-path',
    cause: page
      ? `${pathname} is a web page, perhaps a home or sign-in page, and not an MCP endpoint.`
      : `The server is up, but has no MCP endpoint at ${pathname}.`,
    fix: `Use the path that the server mounts MCP on. The SDKs' defaults are /mcp and, for HTTP+SSE, /sse.`,
    remedy: { type: 'connect-url', url, label: `Try ${url}` },
  };
};

export const noCommonRevision: Recogniser = ({ cause }) =>
  cause?.code === 'NO_COMMON_REVISION'
    ? {
        id: 'no-common-revision',
        cause: 'The server and the client have no protocol revision in common.',
        fix: "Leave --protocol off if you pinned one. Otherwise update the server's SDK, or make it answer with a published revision.",
        remedy: { type: 'unpin-protocol', label: 'Find the revision automatically' },
      }
    : undefined;

export const failedSignIn: Recogniser = ({ signInFault: [cause, fix] = [] }) =>
  cause && fix ? { id: 'sign-in', cause, fix } : undefined;

/** These failures of our own already say their cause and their fix. */
export const selfExplaining: Recogniser = ({ cause }) =>
  cause &&
  /^(?:LOST_PREFIX|REDIRECT|FOREIGN_ENDPOINT|NO_ENDPOINT|NOT_SSE|BAD_URL|BAD_CA_FILE|REFUSED)$/.test(cause.code)
    ? { id: cause.code.toLowerCase().replaceAll('_', '-'), cause: cause.message, fix: 'Mend that, and connect again.' }
    : undefined;
