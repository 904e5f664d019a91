import { expect } from 'vitest';
import { PATIENT, pageApi } from './page-api.ts';
import { logsIn } from './taps.ts';

/** The page would show the latest tap's log in this state, with a catalog, these calls answered, and no error found. */
export async function expectWholeSession(sandbox, state, tools) {
  const log = logsIn(sandbox).at(-1);
  const api = await pageApi((await sandbox.inspector(['open', log])).url);
  await expect.poll(api.state, PATIENT).toMatchObject({ ...state, source: 'tap', lists: { tools: {} }, problems: [] });
  for (const tool of tools) await expect.poll(() => api.lastRun(tool), PATIENT).toMatchObject({ status: 'ok' });
  const { findings } = JSON.parse((await sandbox.run(['check', log, '--json'])).stdout);
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
}
