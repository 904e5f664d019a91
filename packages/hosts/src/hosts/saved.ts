import { asObject, asString } from '@mcp-inspector/json';
import { CLIENT_FEATURES, type ClientSettings, LOG_LEVELS, REVISIONS } from '@mcp-inspector/target';
import { type Fields, InvalidEntry } from '../fields.ts';
import type { Host } from '../host.ts';
import { readProtocolEra } from './inspector.ts';

function oneOf<Choice extends string>(
  field: string,
  value: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  if (value === undefined || choices.includes(value as Choice)) return value as Choice | undefined;
  throw new InvalidEntry(`"${field}" has the unknown value "${value}".`, `Use one of ${choices.join(', ')}.`, field);
}

function readSettings(fields: Fields): ClientSettings {
  const listen = fields.any('listen');
  return {
    protocol: oneOf('settings.protocol', fields.string('protocol'), [...REVISIONS, 'legacy']),
    clientName: fields.string('clientName'),
    withheldFeatures: fields
      .strings('withheldFeatures')
      ?.flatMap((feature) => oneOf('settings.withheldFeatures', feature, CLIENT_FEATURES) ?? []),
    roots: fields
      .list('roots')
      ?.map((root) => ({ uri: asString(asObject(root).uri ?? root) ?? '', name: asString(asObject(root).name) })),
    timeoutMs: fields.number('timeoutMs'),
    connectTimeoutMs: fields.number('connectTimeoutMs'),
    logLevel: oneOf('settings.logLevel', fields.string('logLevel'), [...LOG_LEVELS, 'off']),
    listen: typeof listen === 'boolean' ? listen : undefined,
  };
}

/** Our own list. It also reads any `mcpServers` file whose host is unknown, so it accepts most hosts' spellings. */
export const saved: Host = {
  id: 'saved',
  title: 'mcp-inspector',
  docs: 'docs/hosts.md',
  syntax: 'jsonc',
  rootKey: 'mcpServers',
  locations: () => [],
  destination: 'any mcpServers file',

  types: {
    stdio: ['stdio'],
    http: ['http', 'streamable-http', 'streamableHttp', 'streamable_http'],
    sse: ['sse'],
    ws: ['ws'],
    socket: [''],
  },
  bareUrl: 'either',
  honours: ['cwd', 'envFile', 'headersHelper'],
  forms: ['braced', 'env', 'input', 'editor'],

  read(fields, definition) {
    const { launch } = definition;
    const settings = fields.object('settings');
    definition.settings = settings ? readSettings(settings) : readProtocolEra(fields);
    definition.secretNames = fields.strings('secretNames');
    if (launch.type === 'url') launch.caFile = fields.string('caFile');
    else if (Array.isArray(fields.any('inherit'))) launch.inherit = fields.strings('inherit');
    else launch.inherit = oneOf('inherit', fields.string('inherit'), ['essential', 'all']);
  },
  readOAuth(fields) {
    const oauth = fields.object('oauth');
    if (!oauth) return undefined;
    const key = oauth.object('privateKey');
    const scopes = oauth.any('scopes');
    return {
      clientId: oauth.string('clientId'),
      clientSecret: oauth.string('clientSecret'),
      privateKey: key && { pem: key.string('pem') ?? '', algorithm: key.string('algorithm') ?? '' },
      clientMetadataUrl: oauth.string('clientMetadataUrl'),
      scopes: typeof scopes === 'string' ? scopes.split(' ') : oauth.strings('scopes'),
      grant: oneOf('oauth.grant', oauth.string('grant'), ['authorization_code', 'client_credentials']),
      callbackUrl: oauth.string('callbackUrl'),
    };
  },
  write(entry, launch, { settings, secretNames }) {
    const own = launch.type === 'url' ? { caFile: launch.caFile, oauth: launch.oauth } : { inherit: launch.inherit };
    return { ...entry, ...own, settings, secretNames };
  },
};
