import { isObject, type Json } from '@mcp-inspector/json';
import type { Rule, Seen } from '../../rule.ts';
import { describeType } from '../../shape.ts';
import { SPEC } from '../../sources.ts';

export const envelope: Rule = {
  id: 'envelope',
  severity: 'error',
  summary: 'A message that breaks JSON-RPC 2.0: no `jsonrpc`, a bad `id`, `error` beside `result`, a malformed error.',
  why: 'Every message must follow JSON-RPC 2.0. The official SDKs drop one that doesn’t, so its call waits until it times out.',
  fix: 'Send "jsonrpc": "2.0", the request’s own id, and either a "result" object or an "error" with an integer "code" and a "message".',
  source: SPEC.messages,
  create: (report) => ({
    message(seen) {
      const fault = (what: string, ...path: string[]): void =>
        report({ message: `${seen.sender} sent ${what}.`, path });
      const { jsonrpc, id, params } = seen.envelope;
      if (jsonrpc !== '2.0') fault(`a message whose "jsonrpc" is ${shown(jsonrpc)}, not "2.0"`, 'jsonrpc');
      if (seen.type === 'invalid') return fault('a message with no "method", "result" or "error"');
      // An error about a request whose id couldn't be read has none to repeat.
      const mayLackId = seen.type === 'response' ? seen.error && (id === null || id === undefined) : id === undefined;
      if (!mayLackId && typeof id !== 'string' && !Number.isInteger(id))
        fault(`a message whose "id" is ${shown(id)}, not a string or an integer`, 'id');
      if (seen.type === 'response') return checkReply(seen, fault);
      if (params !== undefined && !isObject(params))
        fault(`"params" that is ${shown(params)}, not an object`, 'params');
      if (seen.type === 'request' && seen.method?.startsWith('notifications/'))
        fault('a notification with an "id"', 'id');
    },
  }),
};

const shown = (value: Json | undefined): string => (value === undefined ? 'missing' : describeType(value));

function checkReply({ envelope: { result, error } }: Seen, fault: (what: string, ...path: string[]) => void): void {
  if (result !== undefined && error !== undefined) {
    const [extra, other] = error === null ? ['error', 'result'] : ['result', 'error'];
    fault(`a reply with "${extra}"${error === null || result === null ? ': null' : ''} beside "${other}"`, extra);
  } else if (error === undefined) {
    if (!isObject(result)) fault(`a "result" that is ${shown(result)}, not an object`, 'result');
  } else if (!isObject(error)) {
    fault('an "error" that is not an object', 'error');
  } else {
    if (!Number.isInteger(error.code))
      fault(`an error whose "code" is ${shown(error.code)}, not an integer`, 'error', 'code');
    if (typeof error.message !== 'string')
      fault(`an error whose "message" is ${shown(error.message)}, not a string`, 'error', 'message');
  }
}
