import type { Json, JsonNode } from '@mcp-inspector/json';
import { METHOD_NOT_FOUND } from '@mcp-inspector/log';
import type { ClientFeature, ClientSettings } from '@mcp-inspector/target';
import { offers } from './capabilities.ts';

/** Something that a server asks the user, whether as a request of its own, in an input round or through a task. */
export interface Question {
  kind: 'form' | 'url' | 'sampling';
  params: JsonNode;
  /** The entry that holds it. */
  seq: number;
  /** Aborts when the answer is no longer wanted. */
  signal: AbortSignal;
}

export type Answer = { result: Json } | { error: { code: number; message: string } };

/** Once the question's signal aborts, it must soon resolve with a refusal. */
export type Ask = (question: Question) => Promise<Answer>;

const FEATURES: Record<Question['kind'], ClientFeature> = {
  form: 'elicitation',
  url: 'urlElicitation',
  sampling: 'sampling',
};

/** The answer that turns a question down, in the way its kind has for that. */
export function refusal(kind: Question['kind'], action: 'decline' | 'cancel'): Answer {
  return kind === 'sampling'
    ? { error: { code: -1, message: 'User rejected sampling request' } }
    : { result: { action } };
}

/** Answers `{method, params}` from the settings where it can, and asks otherwise. */
export async function answerRequest(
  request: JsonNode,
  settings: ClientSettings,
  ask: (kind: Question['kind'], params: JsonNode) => Promise<Answer>,
): Promise<Answer> {
  const method = request.string('method');
  const params = request.get('params');
  if (method === 'ping') return { result: {} };
  if (method === 'roots/list' && offers(settings, 'roots')) {
    return {
      result: { roots: (settings.roots ?? []).map(({ uri, name }) => (name ? { uri, name } : { uri })) as Json[] },
    };
  }
  const elicits = params?.string('mode') === 'url' ? 'url' : 'form';
  const kind = method === 'sampling/createMessage' ? 'sampling' : method === 'elicitation/create' ? elicits : undefined;
  if (!kind || !offers(settings, FEATURES[kind])) {
    return {
      error: {
        code: METHOD_NOT_FOUND,
        message: `The server asked for ${method}, which this client doesn't advertise.`,
      },
    };
  }
  if (params?.kind !== 'object')
    return { error: { code: -32602, message: `The server sent ${method} with no params.` } };
  return ask(kind, params);
}
