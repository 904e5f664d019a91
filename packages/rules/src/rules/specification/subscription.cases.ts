import { type Cases, legacy, modern, type Script } from '../../testing/script.ts';

const tagged = { _meta: { 'io.modelcontextprotocol/subscriptionId': 2 } };
const listening = (): Script => modern().request('subscriptions/listen', { notifications: { toolsListChanged: true } });
const acknowledged = (): Script => listening().notify('subscriptions/acknowledged', tagged);

export const cases: Cases = {
  valid: {
    'a change that was asked for': acknowledged().notify('tools/list_changed', tagged),
    'a change before 2026-07-28': legacy().notify('tools/list_changed'),
  },
  invalid: [
    ['error: notifications/tools/list_changed doesn’t carry the id', acknowledged().notify('tools/list_changed')],
    ['before the subscription was acknowledged', listening().notify('tools/list_changed', tagged)],
    ['didn’t ask for', acknowledged().notify('prompts/list_changed', tagged)],
  ],
};
