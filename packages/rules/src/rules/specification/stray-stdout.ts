import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';
import { looksLikeMessage } from './invalid-json.ts';

export const strayStdout: Rule = {
  id: 'stray-stdout',
  severity: 'error',
  summary: 'Output on stdout that is no MCP message.',
  why: 'stdout is the protocol’s channel, and nothing but messages may be written to it. Hosts report each other line as a parse error, and some disconnect.',
  fix: 'Write to stderr instead: print(…, file=sys.stderr) or the logging module in Python, console.error(…) in Node.',
  source: SPEC.stdio,
  create: (report, session) => ({
    entry({ entry, frame }) {
      if (entry.kind !== 'message' || frame?.messages.length !== 0 || looksLikeMessage(entry.text, session.transport))
        return;
      const text = entry.text.trim();
      if (entry.dir === 'out') {
        report({
          message: 'The client wrote a line that is not a message.',
          evidence: text,
          fix: 'Send one JSON-RPC message on each line.',
        });
      } else if (text === '{' || /^content-length:/i.test(text)) {
        const what =
          text === '{'
            ? 'JSON that is spread over several lines'
            : 'a Content-Length header, as a language server would';
        report({
          message: `The server wrote ${what}.`,
          fix: 'Write each message as one line of compact JSON, with no header before it.',
        });
      } else {
        report({
          message: `The server wrote ${text ? 'a line that is not a message' : 'an empty line'} to stdout.`,
          evidence: text,
        });
      }
    },
  }),
};
