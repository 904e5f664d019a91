// Long use of one proxy. It fails if anything is lost, memory keeps growing, or a process or a descriptor is left behind.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pageApi } from '../support/page-api.ts';
import { isAlive, Sandbox } from '../support/processes.ts';
import { figure, printRow, startTable, timed } from './measure.js';
import { loadServer, processTree, readProcess } from './rig.js';

const sandbox = new Sandbox();
const inspector = await sandbox.inspector(loadServer(), { env: { NODE_OPTIONS: '--max-old-space-size=192' } });
const { pid } = inspector.child;
const api = await pageApi(inspector.url);

const servers = () => processTree(pid).slice(1);
const descriptors = () => readdirSync(`/proc/${pid}/fd`).length;

async function stage(label, work) {
  const ms = await timed(work);
  await sleep(1000);
  const found = { rssMb: readProcess(pid).rssMb, descriptors: descriptors(), servers: servers().length };
  printRow(label, figure(ms, 'ms'), figure(found.rssMb, 'MiB'), found.descriptors, found.servers);
  return found;
}

async function count(filter, more) {
  for (;;) {
    const { matched, searching } = await api.ask('log/rows', { filter, from: 0, offset: 0, limit: 1, ...more });
    if (!searching) return matched;
  }
}

async function restart(times) {
  for (let done = 0; done < times; done++) {
    await api.ask('session/restart');
    assert.match(await api.call('echo', { text: `life ${done}` }), new RegExp(`life ${done}`));
  }
}

try {
  startTable('After', 'Time', 'Memory', 'Descriptors', 'Servers');
  await restart(1);
  await sleep(2000);
  const fresh = await stage('Starting', () => {});
  await stage('A million messages', () => api.call('flood', { count: 1e6 }));
  const half = await stage('100 restarts', () => restart(100));
  const whole = await stage('100 more', () => restart(100));
  assert.equal(await count('"flood message"'), 1e6);
  assert.equal(await count('name:echo status:ok'), 201);
  assert.ok(whole.rssMb < half.rssMb * 1.15, 'Memory keeps growing with restarts.');
  assert.deepEqual([whole.descriptors, whole.servers], [fresh.descriptors, 1]);

  const connect = (n) => {
    const [command, ...args] = loadServer(`tools=${100 + n}`);
    return api.ask('sessions/connect', { server: { target: { type: 'command', command, args } } });
  };
  const sessions = await Promise.all(Array.from({ length: 19 }, (_, n) => connect(n)));
  await stage('20 servers, 19 sending 10,000 messages at once', () =>
    Promise.all(sessions.map((session) => api.call('flood', { count: 10_000 }, { session }))),
  );
  for (const session of sessions) assert.equal(await count('"flood message"', { session }), 10_000);
  const closed = await stage('Closing those 19', () =>
    Promise.all(sessions.map((session) => api.ask('session/close', { session }))),
  );
  assert.deepEqual([closed.descriptors, closed.servers], [fresh.descriptors, 1]);

  const [last] = servers();
  await inspector.stop();
  assert.equal(isAlive(last.pid), false);
} finally {
  await sandbox.dispose();
}
