import type { JsonObject } from '@mcp-inspector/json';
import { type ClientFeature, type ClientSettings, isModern, LAST_LEGACY_REVISION } from '@mcp-inspector/target';

export const APP_MIME_TYPE = 'text/html;profile=mcp-app';

export const offers = (settings: ClientSettings, feature: ClientFeature): boolean =>
  !settings.withheldFeatures?.includes(feature);

/** What we advertise: each feature that the settings allow, in the form that the revision has for it. */
export function clientCapabilities(
  settings: ClientSettings,
  revision: string,
  moreExtensions: JsonObject = {},
): JsonObject {
  const has = (feature: ClientFeature, since = ''): boolean => offers(settings, feature) && revision >= since;
  const only = (condition: boolean, members: JsonObject): JsonObject => (condition ? members : {});
  const extensions = {
    ...moreExtensions,
    ...only(has('apps'), { 'io.modelcontextprotocol/ui': { mimeTypes: [APP_MIME_TYPE] } }),
    ...only(has('tasks') && isModern(revision), { 'io.modelcontextprotocol/tasks': {} }),
  };
  const modes = {
    ...only(has('elicitation', LAST_LEGACY_REVISION), { form: {} }),
    ...only(has('urlElicitation', LAST_LEGACY_REVISION), { url: {} }),
  };
  return {
    ...only(has('roots'), { roots: only(!isModern(revision), { listChanged: true }) }),
    ...only(has('sampling'), { sampling: only(has('samplingTools', LAST_LEGACY_REVISION), { tools: {} }) }),
    ...only(has('elicitation', '2025-06-18') || 'url' in modes, { elicitation: modes }),
    ...only(Object.keys(extensions).length > 0, { extensions }),
  };
}
