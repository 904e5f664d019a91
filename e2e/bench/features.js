// What the goals leave out, each at its usual size and at ten times that.
import { Sandbox } from '../support/processes.ts';
import { scriptedModel } from '../support/scripted-model.ts';
import {
  chatTurnInPage,
  checkInPage,
  discoveryInPage,
  restartInPage,
  testsInPage,
  writeConfig,
  writeSuite,
} from './chores.js';
import { CLI, ours } from './drivers.js';
import { figure, home, medianOf, options, printRow, startTable, timeCommand } from './measure.js';
import { measureInPage } from './page-scenarios.js';
import { loadServer } from './rig.js';

const sandbox = new Sandbox();
const { url } = await sandbox.listening(loadServer('http'));

const command = (args, more) => timeCommand([CLI, ...args], { runs: options.runs, ...more });
const onServer = (args, ...serverOptions) => command([...args, '--', ...loadServer(...serverOptions)]);
const ms = (measure) => async (size) => figure(await measure(size), 'ms');
const medianMs = (measure) => ms((size) => medianOf(options.runs, () => measure(size)));

const inPage = (nameFor, target) => async (size) => {
  const { paintedMs, longestTaskMs, rssMb } = await measureInPage(nameFor(size), ours, options.runs, target);
  const remarks = [longestTaskMs > 0 && `freeze ${figure(longestTaskMs, 'ms')}`, rssMb && figure(rssMb, 'MiB')];
  return [figure(paintedMs, 'ms'), ...remarks.filter(Boolean)].join(', ');
};

function diff(tools) {
  for (const [name, count] of Object.entries({ old: tools, new: tools * 0.9 }))
    command(['list', '--record', `${name}.jsonl`, '--', ...loadServer(`tools=${count}`)], { runs: 0 });
  return command(['diff', 'old.jsonl', 'new.jsonl'], { exitCodes: [6] });
}

async function ask(steps) {
  const replies = [
    ...Array(steps - 1).fill({ calls: [['echo', `{"text":"${'word '.repeat(200)}"}`]] }),
    { text: 'Done.' },
  ];
  const { env } = await scriptedModel(sandbox, replies);
  const args = ['ask', 'Go.', '--model', 'openai/x', '--allow', 'echo', '--max-steps', steps, '--', ...loadServer()];
  const start = performance.now();
  const { code, stderr } = await sandbox.run(args, { env });
  if (code !== 0) throw new Error(stderr);
  return performance.now() - start;
}

const ROWS = [
  ['Page: a form of N fields', 300, inPage((n) => `form-${n}-fields`)],
  ['Page: an enum of N values', 10_000, inPage((n) => `form-${n}-enum`)],
  ['Page: a result of N blocks', 500, inPage((n) => `blocks-${n}`)],
  ['Page: N MB on one line', 10, inPage((n) => `big-${n}-line`)],
  ['Page: N MB of JSON over HTTP', 3, inPage((n) => `big-${n}-json`, [url])],
  ['Page: N notifications over HTTP', 30_000, inPage((n) => `flood-${n}`, [url])],
  ['Page: search the bodies of N entries', 100_000, inPage((n) => `search-${n}`)],
  ['Page: launch → N tools checked', 500, medianMs(checkInPage)],
  ["Page: save → fresh result, beyond the server's start, with N tools", 50, medianMs(restartInPage)],
  ['Page: launch → servers of a config of N MB', 2, medianMs(discoveryInPage)],
  ['Page: run a suite of N calls', 100, medianMs(testsInPage)],
  ['Page: Send → answer, after N turns of chat', 20, medianMs(chatTurnInPage)],
  ['`list`, N tools', 500, ms((n) => onServer(['list'], `tools=${n}`))],
  ['`call`, N MB of JSON', 3, ms((n) => onServer(['call', 'big', `mb=${n}`, 'kind=json', '--json']))],
  ['`call`, N MB of text over HTTP', 3, ms((n) => command(['call', 'big', `mb=${n}`, url]))],
  ['`call`, N notifications', 10_000, ms((n) => onServer(['call', 'flood', `count=${n}`]))],
  ['`check`, N tools', 500, ms((n) => onServer(['check'], `tools=${n}`))],
  ['`test`, N calls', 100, ms((n) => onServer(['test', writeSuite(home, n)]))],
  ['`diff`, N tools', 500, ms(diff)],
  ['`servers`, a config of N MB', 2, ms((n) => writeConfig(home, n) && command(['servers']))],
  ['`ask`, N steps', 20, medianMs(ask)],
];

try {
  startTable('Work', 'N', 'At N', 'At 10 N');
  for (const [label, size, measure] of ROWS.filter(([label]) => options.wants(label)))
    printRow(label, size.toLocaleString('en'), await measure(size), await measure(size * 10));
} finally {
  await sandbox.dispose();
}
