import { type CommandTarget, isModelKeyName } from '@mcp-inspector/target';

/** What programs need in order to run at all. Matched without regard to case. */
const ESSENTIAL = new RegExp(
  `^(?:${[
    'PATH|HOME|USER|LOGNAME|SHELL|TERM|TZ|DISPLAY|WAYLAND_DISPLAY|__CF_USER_TEXT_ENCODING',
    'LANG|LANGUAGE|LC_\\w+|TMPDIR|TMP|TEMP|XDG_\\w+_(?:HOME|DIRS?)',
    'VIRTUAL_ENV|CONDA_PREFIX|PYTHONPATH|PYTHONHOME|PYENV_ROOT|PYENV_VERSION|NVM_DIR|VOLTA_HOME|JAVA_HOME|GOPATH|GOROOT',
    'CARGO_HOME|RUSTUP_HOME|DOTNET_ROOT|LD_LIBRARY_PATH',
    'SSL_CERT_FILE|SSL_CERT_DIR|NODE_EXTRA_CA_CERTS|REQUESTS_CA_BUNDLE|CURL_CA_BUNDLE|(?:HTTPS?|ALL|NO)_PROXY',
    'APPDATA|LOCALAPPDATA|COMSPEC|HOMEDRIVE|HOMEPATH|PATHEXT|PROCESSOR_ARCHITECTURE|PROGRAMDATA',
    'PROGRAMFILES(?:\\(X86\\))?|SYSTEMDRIVE|SYSTEMROOT|USERNAME|USERPROFILE|WINDIR',
  ].join('|')})$`,
  'i',
);

/** It opens the proxy, which can start programs. */
const NEVER_PASSED = 'MCP_INSPECTOR_API_TOKEN';

export interface Environment {
  variables: Record<string, string>;
  /** The names of our own variables that the server doesn't get. */
  withheld: string[];
  path: string;
}

export function environmentFor({ env = {}, inherit = 'essential' }: CommandTarget, ours = process.env): Environment {
  const sameName = (name: string): string => (process.platform === 'win32' ? name.toUpperCase() : name);
  const given = new Set(Object.keys(env).map(sameName));
  const named = Array.isArray(inherit) ? new Set(inherit.map(sameName)) : undefined;
  // A server gets a key of the chat only if it is named.
  const passes = (name: string): boolean =>
    named ? named.has(sameName(name)) : (inherit === 'all' && !isModelKeyName(name)) || ESSENTIAL.test(name);
  const names = Object.keys(ours).filter((name) => !given.has(sameName(name)) && name !== NEVER_PASSED);
  const variables = { ...Object.fromEntries(names.filter(passes).map((name) => [name, ours[name] ?? ''])), ...env };
  const path = Object.entries(variables).find(([name]) => sameName(name) === 'PATH')?.[1] ?? '';
  return { variables, withheld: names.filter((name) => !passes(name)).sort(), path };
}
