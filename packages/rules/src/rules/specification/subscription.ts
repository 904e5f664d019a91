import { asObject, type Json, type JsonObject } from '@mcp-inspector/json';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

const SUBSCRIPTION_ID = 'io.modelcontextprotocol/subscriptionId';
const FILTER_OF = new Map<unknown, string>([
  ['notifications/tools/list_changed', 'toolsListChanged'],
  ['notifications/prompts/list_changed', 'promptsListChanged'],
  ['notifications/resources/list_changed', 'resourcesListChanged'],
  ['notifications/resources/updated', 'resourceSubscriptions'],
]);

export const subscription: Rule = {
  id: 'subscription',
  severity: 'error',
  summary: 'A change notification of 2026-07-28 that is outside a subscription, or comes before its acknowledgement.',
  why: 'Change notifications must be of a type that subscriptions/listen asked for, must follow its acknowledgement, and must carry its id. Clients drop any other.',
  fix: `Answer subscriptions/listen with notifications/subscriptions/acknowledged, and put that request’s id in _meta["${SUBSCRIPTION_ID}"] of each notification.`,
  source: SPEC.subscriptions,
  create(report, session) {
    const streams = new Map<Json | undefined, { filter: JsonObject; acknowledged: boolean }>();
    return {
      message({ dir, id, method, params }) {
        if (method === 'subscriptions/listen')
          streams.set(id, { filter: asObject(params.notifications), acknowledged: false });
        const filter = FILTER_OF.get(method);
        if (!session.modern || dir === 'out' || !(filter || method === 'notifications/subscriptions/acknowledged'))
          return;
        const stream = streams.get(asObject(params._meta)[SUBSCRIPTION_ID]);
        if (!stream)
          report({ message: `${method} doesn’t carry the id of a subscription.`, path: ['params', '_meta'] });
        else if (!filter) stream.acknowledged = true;
        else if (!stream.acknowledged) report({ message: `${method} came before the subscription was acknowledged.` });
        else if (!stream.filter[filter]) report({ message: `The subscription didn’t ask for ${method}.` });
      },
    };
  },
};
