import { JsonNode, JsonSyntaxError } from '@mcp-inspector/json';
import type { TransportName } from '@mcp-inspector/target';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

const MAX_DIAGNOSED_LENGTH = 2 ** 20;

/** Whether text that holds no message was meant as one. Only a stream of lines is shared with a program's prints. */
export const looksLikeMessage = (text: string, transport: TransportName): boolean =>
  (transport !== 'stdio' && transport !== 'socket') || /^\s*\[?\s*\{.*["']jsonrpc["']/.test(text.slice(0, 200));

export const invalidJson: Rule = {
  id: 'invalid-json',
  severity: 'error',
  summary: 'A message that is not JSON, or a body or event that holds no JSON-RPC message.',
  why: 'Every message must be JSON-RPC. The other side can’t read this one, so whatever it answered waits until it times out.',
  fix: 'Write messages with a JSON library, on one line. Python’s json.dumps needs allow_nan=False, since NaN and Infinity are not JSON.',
  source: SPEC.messages,
  create: (report, session) => ({
    entry({ entry, frame }) {
      if (entry.kind !== 'message' || frame?.messages.length !== 0 || !looksLikeMessage(entry.text, session.transport))
        return;
      const sender = entry.dir === 'in' ? 'The server' : 'The client';
      report({
        message: `${sender} sent text that is not a JSON-RPC message.`,
        evidence: syntaxErrorIn(entry.text) ?? entry.text,
      });
    },
  }),
};

function syntaxErrorIn(text: string): string | undefined {
  if (text.length > MAX_DIAGNOSED_LENGTH || !/^\s*[[{]/.test(text)) return undefined;
  try {
    JsonNode.parse(text);
    return undefined;
  } catch (error) {
    if (error instanceof JsonSyntaxError) return error.message;
    throw error;
  }
}
