// The suite runs this once for each scenario. It is the user: it chooses what to call, and knows no protocol.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND, openInspector } from './inspector.js';
import { waitForTurn } from './turns.js';

const url = process.argv.at(-1);
const scenario = process.env.MCP_CONFORMANCE_SCENARIO;
const given = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}');

const oauth = {
  clientId: given.client_id,
  clientSecret: given.client_secret,
  privateKey: given.private_key_pem && { pem: given.private_key_pem, algorithm: given.signing_algorithm },
  clientMetadataUrl: 'https://conformance-test.local/client-metadata.json',
  grant: scenario.includes('client-credentials') ? 'client_credentials' : undefined,
};

function argumentsFor({ name }, tools) {
  if (name === 'add_numbers') return { a: 2, b: 3 };
  if (name === 'json_schema_echo') return { schema: tools[0].inputSchema };
  return given.toolCalls?.find((call) => call.name === name)?.arguments ?? {};
}

/** Connects as the page does, with nothing pinned, and runs everything that the server lists. */
async function useEverything({ send, watch }) {
  const session = await send('sessions/connect', { server: { target: { type: 'url', url, oauth } } });
  const answered = new Set();
  const once = (key, act) => answered.has(key) || (answered.add(key) && act());
  // The suite's authorization servers agree at once, so following the link is all that a browser would do.
  watch(
    'signIn/prompt',
    { session },
    (prompt) => prompt && once(prompt.url, () => fetch(prompt.url).catch(console.error)),
  );
  const state = await new Promise((resolve) =>
    watch('session/state', { session }, (state) => {
      const answer = { action: 'accept', result: '{"action":"accept","content":{"confirmed":true}}' };
      for (const { id } of state.questions) once(id, () => send('questions/answer', { session, question: id, answer }));
      if (state.phase !== 'starting') resolve(state);
    }),
  );
  if (state.phase !== 'ready') return console.log('not connected:', JSON.stringify(state.failure));

  await send('catalog/refresh', { session });
  for (const [kind, method] of Object.entries({
    tools: 'tools/call',
    resources: 'resources/read',
    prompts: 'prompts/get',
  })) {
    const items = entriesIn(await send('catalog/read', { session, kind }));
    for (const item of items) {
      const call = { method, subject: item.uri ?? item.name, arguments: JSON.stringify(argumentsFor(item, items)) };
      await send('runs/start', { session, ...call }).catch(({ message }) => console.log('refused:', message));
    }
  }
}

await waitForTurn();
const home = mkdtempSync(join(tmpdir(), 'conformance-'));
process.env.MCP_INSPECTOR_HOME = home;
try {
  if (scenario === 'elicitation-sep1034-client-defaults') {
    // The page applies defaults in its form, where this script can't reach. The command line does the same.
    execFileSync(process.execPath, [COMMAND, 'call', 'test_client_elicitation_defaults', '--answer', '{}', url], {
      stdio: 'inherit',
    });
  } else {
    const inspector = await openInspector();
    await useEverything(inspector).finally(inspector.quit);
  }
  console.log('finished');
} finally {
  rmSync(home, { recursive: true });
}

/** A list comes as an index on one line, and then its entries end to end. */
function entriesIn(text) {
  let end = text.indexOf('\n') + 1;
  return JSON.parse(text.slice(0, end)).map(([length]) => {
    end += length;
    return JSON.parse(text.slice(end - length, end));
  });
}
