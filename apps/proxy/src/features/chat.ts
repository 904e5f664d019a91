import type { ChatApi } from '@mcp-inspector/api';
import { sample } from '@mcp-inspector/chat';
import { JsonNode } from '@mcp-inspector/json';
import { UsageError } from '@mcp-inspector/target';
import { Conversation } from '../chat/conversation.ts';
import { Models } from '../chat/models.ts';
import type { Handlers } from '../feature.ts';
import { perSession } from '../session/session.ts';
import type { Workspace } from '../workspace.ts';

const conversationOf = perSession((session) => new Conversation(session));

export function chat(workspace: Workspace): Handlers<ChatApi> {
  const models = new Models(workspace.options.model);
  const conversation = (id: string): Conversation => conversationOf(workspace.session(id));
  return {
    queries: {
      'models/state': ({ session }) => models.stateFor(workspace.session(session)),
      'chat/state': ({ session, limit }) => conversation(session).state(limit),
    },
    commands: {
      'models/setAccess': ({ provider, url, key }) => models.setAccess(provider, url, key),
      'models/list': ({ provider }) => models.list(provider),
      'models/choose': ({ session, model }) => models.choose(workspace.session(session), model),
      'chat/send': ({ session, message, ...settings }) =>
        conversation(session).send(
          workspace.live(session),
          models.clientFor(workspace.session(session)),
          settings,
          message,
        ),
      'chat/decide': ({ session, ticket, decision, always = false }) =>
        conversation(session).decide(ticket, decision, always),
      'chat/askAgainFor': ({ session, tool }) => void conversation(session).alwaysAllowed.delete(tool),
      'chat/stop': ({ session }) => conversation(session).stop(),
      'chat/reset': ({ session }) => workspace.live(session) && conversation(session).reset(),
      'chat/sample': async ({ session, question: id }) => {
        const { question, signal, resolve } = workspace.live(session).questions.find(id);
        if (question.kind !== 'sampling') throw new UsageError('This question is for you, and not for a model.');
        resolve(await sample(models.clientFor(workspace.session(session)), JsonNode.parse(question.params), signal));
      },
    },
  };
}
