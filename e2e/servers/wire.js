// What our hand-written test servers share: newline framing with nothing checked, so that they can misbehave.
import { createInterface } from 'node:readline';

export const write = (line) => process.stdout.write(`${line}\n`);
export const send = (message) => write(JSON.stringify({ jsonrpc: '2.0', ...message }));
export const text = (...texts) => ({ content: texts.map((each) => ({ type: 'text', text: each })) });

export const initializeResult = (name, capabilities = { tools: {} }, protocolVersion = '2025-11-25') => ({
  protocolVersion,
  capabilities,
  serverInfo: { name, version: '1.0.0' },
});

/**
 * Calls `methods[method](params, {id, line})` for each message. What it returns is the result; if that is undefined,
 * replying is up to the method. The key `response` gets replies to the server's own requests.
 */
export function serve(methods) {
  createInterface({ input: process.stdin }).on('line', async (line) => {
    let message;
    try {
      message = JSON.parse(line);
    } catch {
      return send({ id: null, error: { code: -32700, message: 'Parse error' } });
    }
    const { id, method = 'response', params = message } = message;
    const isRequest = id !== undefined && method !== 'response';
    if (!Object.hasOwn(methods, method))
      return isRequest && send({ id, error: { code: -32601, message: `Method not found: ${method}` } });
    const result = await methods[method](params, { id, line });
    if (isRequest && result !== undefined) send({ id, result });
  });
}

/** The methods for a table of `name: {run, …the rest of the tool's entry}`. */
export function toolMethods(tools) {
  const entries = Object.entries(tools).map(([name, { run, ...entry }]) => ({
    name,
    description: `The tool ${name}.`,
    inputSchema: { type: 'object', properties: {} },
    ...entry,
  }));
  return {
    'tools/list': () => ({ tools: entries }),
    'tools/call': (params, context) => tools[params.name].run(params.arguments ?? {}, { ...context, params }),
  };
}
