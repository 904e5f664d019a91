// Ours beside the official Inspector and the floor, as a Markdown table. It exits 1 if a goal is missed.
import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, floor, official, ours } from './drivers.js';
import { figure, options, printRow, startTable, timeCommand } from './measure.js';
import { medians, runInPage } from './page-scenarios.js';
import { loadServer } from './rig.js';

const { PEER_SCRIPT, PEER_FOLDER } = process.env;
const DRIVERS = { official: official(PEER_SCRIPT), ours, floor };
const measured = new Map();

/** The products take turns, so that a busy spell of the machine falls on all alike. */
async function figuresOf(scenario, product) {
  if (!measured.has(scenario)) {
    const runs = { ...(options.withOfficial && { official: [] }), ours: [], floor: [] };
    for (let run = 0; run < options.runs; run++)
      for (const [name, outs] of Object.entries(runs)) outs.push(await runInPage(scenario, DRIVERS[name]));
    measured.set(scenario, runs);
  }
  return medians(measured.get(scenario)[product]);
}

const inPage = (scenario, key) => async (product) => (await figuresOf(scenario, product))[key];

async function longestFreeze(product) {
  const longest = [];
  for (const scenario of ['catalog-5000', 'flood-100000', 'big-10-text', 'big-10-json'])
    longest.push((await figuresOf(scenario, product)).longestTaskMs);
  return Math.max(...longest);
}

const CALLS = {
  official: [
    PEER_SCRIPT,
    '--cli',
    ...loadServer(),
    '--method',
    'tools/call',
    '--tool-name',
    'echo',
    '--tool-arg',
    'text=hi',
  ],
  ours: [CLI, 'call', 'echo', 'text=hi', '--', ...loadServer()],
  floor: [
    join(import.meta.dirname, 'floor-client.js'),
    'tools/call',
    '{"name":"echo","arguments":{"text":"hi"}}',
    ...loadServer(),
  ],
};

function megabytesIn(folder) {
  const files = readdirSync(folder, { recursive: true }).map((path) => lstatSync(join(folder, path)));
  return files.reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0) / 1e6;
}
const INSTALLS = { official: join(PEER_FOLDER, 'node_modules'), ours: join(CLI, '..') };

const times = (least) => ({
  goal: `${least}×`,
  ratio: (theirs, own) => theirs / own,
  isMet: (ratio) => ratio >= least,
});
const share = (most) => ({
  goal: `at most ${most}×`,
  ratio: (theirs, own) => own / theirs,
  isMet: (ratio) => ratio <= most,
});

const ROWS = [
  ['Command typed → tool list on screen', 'ms', inPage('launch', 'toolListMs'), times(4)],
  ['The same with 5,000 tools', 'ms', inPage('catalog-5000', 'toolListMs'), times(6)],
  ['Run → result painted', 'ms', inPage('call', 'paintedMs'), times(4)],
  ['5,000 tools: clear the filter', 'ms', inPage('catalog-5000', 'filterClearMs'), times(30)],
  ['100,000 notifications → result painted', 'ms', inPage('flood-100000', 'paintedMs'), times(10)],
  [
    'Notifications kept of the 100,000',
    '',
    inPage('flood-100000', 'viewable'),
    { goal: 'all', isMet: (_, own) => own === 100_000 },
  ],
  ['10 MB text result', 'ms', inPage('big-10-text', 'paintedMs'), times(10)],
  ['10 MB JSON result, until responsive', 'ms', inPage('big-10-json', 'responsiveMs'), times(15)],
  [
    'Longest page freeze (0 is none over 50 ms)',
    'ms',
    longestFreeze,
    { goal: 'under 100 ms', isMet: (_, own) => own < 100 },
  ],
  ['One tool call from the command line', 'ms', (product) => timeCommand(CALLS[product]), times(4)],
  ['Memory, idle', 'MiB', inPage('launch', 'idleRssMb'), share(0.6)],
  ['Memory after the 100,000', 'MiB', inPage('flood-100000', 'rssMb'), share(0.33)],
  [
    'JavaScript for the first screen',
    'kB',
    async (product) => (product === 'floor' ? undefined : (await figuresOf('launch', product)).jsBytes / 1000),
    times(6),
  ],
  ['Installed size', 'MB', (product) => INSTALLS[product] && megabytesIn(INSTALLS[product]), times(15)],
];

startTable('Work', 'Official', 'Ours', 'Floor', 'Ratio', 'Goal');
for (const [label, unit, measure, { goal, ratio, isMet }] of ROWS.filter(([label]) => options.wants(label))) {
  const [theirs, own, least] = [
    options.withOfficial ? await measure('official') : undefined,
    await measure('ours'),
    await measure('floor'),
  ];
  const found = theirs === undefined ? undefined : ratio?.(theirs, own);
  const isShort = theirs !== undefined && !isMet(found, own);
  if (isShort) process.exitCode = 1;
  printRow(
    label,
    figure(theirs, unit),
    figure(own, unit),
    figure(least, unit),
    found === undefined ? '' : `${found.toFixed(found < 1 ? 2 : 1)}×`,
    isShort ? `${goal}, missed` : goal,
  );
}
