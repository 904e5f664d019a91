import { asObject, type Json, type JsonObject } from '@mcp-inspector/json';
import { META } from '@mcp-inspector/log';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

const declares = (capabilities: JsonObject, name: string): boolean =>
  Boolean(name.split('.').reduce<Json | undefined>((inside, key) => asObject(inside)[key], capabilities));

const SERVER_NOTIFICATIONS = new Map([
  ['notifications/tools/list_changed', 'tools.listChanged'],
  ['notifications/resources/list_changed', 'resources.listChanged'],
  ['notifications/prompts/list_changed', 'prompts.listChanged'],
  ['notifications/resources/updated', 'resources.subscribe'],
]);
const SERVED = new Map([
  ['tools/list', 'tools'],
  ['resources/list', 'resources'],
  ['prompts/list', 'prompts'],
] as const);
const CLIENT_REQUESTS = new Map<unknown, string>([
  ['sampling/createMessage', 'sampling'],
  ['elicitation/create', 'elicitation'],
  ['roots/list', 'roots'],
]);

export const undeclaredCapability: Rule = {
  id: 'undeclared-capability',
  severity: 'error',
  summary: 'A feature used without its capability having been declared.',
  why: 'A server must declare what it offers, and use only what the client declared. Hosts ignore what is undeclared: they never list such tools, and may drop such notifications.',
  fix: 'Declare the capability when the server is created.',
  source: SPEC.lifecycle,
  create(report, session) {
    function asks(method: Json | undefined, client: JsonObject, path: string[]): void {
      const needed = CLIENT_REQUESTS.get(method);
      if (!needed || declares(client, needed)) return;
      report({
        message: `The server asked for ${method}, but the client didn’t declare "${needed}".`,
        fix: 'Look at the client’s capabilities first, and do without the feature when it is missing.',
        // Until then the specification only recommended it.
        severity: session.revision < '2025-06-18' ? 'warning' : 'error',
        source: session.modern ? SPEC.inputRounds(session.revision) : undefined,
        path,
      });
    }
    const declaredBy = new Map<unknown, JsonObject>();
    return {
      message({ type, dir, id, method = '', params, result, request }) {
        const { identity, revision } = session;
        if (dir === 'out') {
          const declared = asObject(params._meta)[META.clientCapabilities];
          if (type === 'request' && declared) declaredBy.set(id, asObject(declared));
          return;
        }
        const client = request && declaredBy.get(request.id);
        declaredBy.delete(request?.id);
        for (const [key, asked] of client ? Object.entries(asObject(result.inputRequests)) : []) {
          asks(asObject(asked).method, client as JsonObject, ['result', 'inputRequests', key]);
        }
        if (!identity) return;
        if (type === 'request' && !session.modern) asks(method, identity.clientCapabilities, ['method']);
        if (method === 'notifications/message' && !declares(identity.capabilities, 'logging')) {
          const fix = 'Declare "logging": {} among the server’s capabilities, or log to stderr.';
          report({
            message: 'The server sent a log message without declaring "logging".',
            source: SPEC.logging(revision),
            fix,
          });
        }
        const needed = SERVER_NOTIFICATIONS.get(method);
        if (needed && !declares(identity.capabilities, needed))
          report({ message: `The server sent ${method} without declaring "${needed}".`, severity: 'warning' });
        const served = SERVED.get(request?.method as never);
        const items = served && result[served];
        if (served && Array.isArray(items) && items.length > 0 && !declares(identity.capabilities, served)) {
          report({
            message: `The server has ${served} but doesn’t declare "${served}".`,
            source: SPEC[served](revision),
          });
        }
      },
    };
  },
};
