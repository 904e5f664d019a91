import type { AppCsp } from '@mcp-inspector/api';
import { asObject, type Json, stringify } from '@mcp-inspector/json';

const FIELDS = ['connectDomains', 'resourceDomains', 'frameDomains', 'baseUriDomains'] as const;
const MOST_DOMAINS = 100;
const LONGEST_DOMAIN = 300;

/** CSP's `host-source`. It has no room for a space, a quote, a comma or a semicolon, so none can start anything else. */
const HOST_SOURCE =
  /^(?:(?:https?|wss?):\/\/)?(?:\*\.)?[a-z\d-]+(?:\.[a-z\d-]+)*(?::(?:\d{1,5}|\*))?(?:\/[\w.~%@+/-]*)?$/i;

const isDomain = (value: Json): value is string =>
  typeof value === 'string' && value.length <= LONGEST_DOMAIN && HOST_SOURCE.test(value);

/** Keeps the valid domains of a resource's `_meta.ui.csp`, and says what it left out. */
export function readCsp(declared: Json | undefined): { csp: AppCsp; warnings: string[] } {
  const csp: AppCsp = {};
  const warnings: string[] = [];
  for (const [key, value] of Object.entries(asObject(declared))) {
    const field = FIELDS.find((known) => known === key);
    const name = `_meta.ui.csp.${key}`;
    if (value === null) continue;
    if (!field) {
      warnings.push(`${name} is ignored. The fields are ${FIELDS.join(', ')}.`);
    } else if (!Array.isArray(value) || value.length > MOST_DOMAINS) {
      warnings.push(`${name} is ignored. Make it an array of at most ${MOST_DOMAINS} origins.`);
    } else {
      csp[field] = value.filter(isDomain);
      const invalid = value.filter((each) => !isDomain(each)).map((each) => stringify(each).slice(0, LONGEST_DOMAIN));
      if (invalid.length > 0)
        warnings.push(
          `Left out of ${name}: ${invalid.join(', ')}. Write origins, such as https://api.example.com or https://*.example.com.`,
        );
    }
  }
  return { csp, warnings };
}

/** The Content-Security-Policy that the extension prescribes for these domains. */
export function policyOf({ connectDomains, resourceDomains = [], frameDomains, baseUriDomains }: AppCsp): string {
  const or = (domains: string[] | undefined, fallback: string): string[] => (domains?.length ? domains : [fallback]);
  const directives = {
    'default-src': ["'none'"],
    'script-src': ["'self'", "'unsafe-inline'", ...resourceDomains],
    'style-src': ["'self'", "'unsafe-inline'", ...resourceDomains],
    'img-src': ["'self'", 'data:', ...resourceDomains],
    'media-src': ["'self'", 'data:', ...resourceDomains],
    'font-src': ["'self'", ...resourceDomains],
    'connect-src': or(connectDomains, "'none'"),
    'frame-src': or(frameDomains, "'none'"),
    'base-uri': or(baseUriDomains, "'self'"),
    'object-src': ["'none'"],
    // It doesn't fall back to default-src, and a form can carry data as well as a fetch can.
    'form-action': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}
