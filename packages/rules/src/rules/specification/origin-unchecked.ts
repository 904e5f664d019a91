import { isLoopback } from '../../loopback.ts';
import { FOREIGN_ORIGIN } from '../../probes.ts';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const originUnchecked: Rule = {
  id: 'origin-unchecked',
  severity: 'error',
  summary: 'A request with a foreign `Origin` is served. `check` sends one.',
  why: 'A server must validate the Origin header of every request. Otherwise a web page that its user opens may reach it and call its tools, for instance through DNS rebinding.',
  fix: 'Answer 403 when Origin is present and not one of yours. TypeScript has localhostOriginValidation in SDK 2 and allowedOrigins with enableDnsRebindingProtection in SDK 1, Python has TransportSecuritySettings, and Go has http.NewCrossOriginProtection.',
  source: SPEC.httpSecurity,
  create: (report) => ({
    exchange({ request: { headers, url }, response: { status = 0 } }) {
      if (headers.origin !== FOREIGN_ORIGIN || status < 200 || status >= 300) return;
      // A public server may mean to allow every origin.
      report({
        message: `The server answered a request from ${FOREIGN_ORIGIN} with HTTP ${status}, not 403.`,
        severity: isLoopback(url) ? 'error' : 'warning',
      });
    },
  }),
};
