import { isObject, type JsonObject } from '@mcp-inspector/json';
import type { TransportName } from '@mcp-inspector/target';
import type { Definition } from './entry.ts';
import type { Host, Written } from './host.ts';
import { type Launch, mapLaunch, transportOfScheme } from './launch.ts';
import { asWritten, fill, type Reference, type Template } from './template.ts';

/** Undefined for an http(s) URL whose transport is left open. */
export function transportOf(launch: Launch<Template>): TransportName | undefined {
  return launch.type === 'command' ? 'stdio' : (transportOfScheme(asWritten(launch.url)) ?? launch.transport);
}

/** The entry in the host's spelling, without what the host has no field for. */
export function writeEntry(
  definition: Definition,
  host: Host,
  textOf: (reference: Reference) => string,
): { entry: JsonObject; launch: Launch<string> } {
  const { fields, rest } = host.extractReferences?.(definition.launch) ?? { rest: definition.launch };
  const launch = mapLaunch(rest, (template) => fill(template, textOf));
  const honoured = (key: 'cwd' | 'envFile' | 'headersHelper', value: string | undefined): Written =>
    host.honours?.includes(key) ? { [key]: value } : {};
  const transport = transportOf(definition.launch);
  const timeoutMs = definition.settings?.timeoutMs;
  const common: Written = {
    type: (transport && host.types[transport]?.[0]) || undefined,
    ...(launch.type === 'command'
      ? {
          command: launch.command,
          args: launch.args,
          ...honoured('cwd', launch.cwd),
          ...honoured('envFile', launch.envFile),
          env: launch.env,
        }
      : {
          [host.urlKey ?? 'url']: launch.url,
          headers: launch.headers,
          ...honoured('headersHelper', launch.headersHelper),
        }),
    ...fields,
    ...(host.timeout && timeoutMs ? { [host.timeout.key]: Math.ceil(timeoutMs / host.timeout.unitMs) } : {}),
  };
  return { entry: pruned(host.write?.(common, launch, definition) ?? common), launch };
}

/** Without undefined members and empty objects. */
function pruned(written: Written): JsonObject {
  const members = Object.entries(written).map(([key, value]) => [key, isObject(value) ? pruned(value) : value]);
  return Object.fromEntries(
    members.filter(([, value]) => value !== undefined && !(isObject(value) && Object.keys(value).length === 0)),
  );
}
