import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { saveServer } from '../support/editable-server.ts';
import { entriesOf, test } from '../support/node-test.ts';
import { PATIENT, pageApi } from '../support/page-api.ts';
import { DEMO, reference, server } from '../support/processes.ts';

const FAULTY = ['--', ...server('faulty')];
const MESSY = ['--', ...server('lists', 'messy')];

async function check(sandbox, ...args) {
  const { code, stdout, stderr } = await sandbox.run(['check', '--json', ...args]);
  const report = JSON.parse(stdout);
  const rules = (severity) =>
    [...new Set(report.findings.filter((each) => each.severity === severity).map(({ rule }) => rule))].sort();
  return { ...report, code, stderr, errors: rules('error'), warnings: rules('warning') };
}

test('a print that is flushed only at exit is found', async ({ sandbox }) => {
  const command = saveServer(sandbox, { prelude: "process.stdin.on('end', () => console.log('starting up'));" });
  expect(await check(sandbox, '--', ...command)).toMatchObject({
    code: 6,
    errors: [expect.stringContaining('stdout')],
  });
});

describe('a sound server', () => {
  test.for([
    ['everything', reference('everything')],
    ['filesystem', reference('filesystem', '.')],
    ['memory', reference('memory')],
    ['SDK 1', server('sdk1', 'stdio')],
    ['SDK 2', server('sdk2', 'stdio')],
    ['demo', DEMO],
  ])('%s passes --strict in a few lines', async ([, command], { sandbox }) => {
    const { code, stdout, stderr } = await sandbox.run(['check', '--strict', '--', ...command]);
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).toContain('0 errors, 0 warnings');
    expect(stdout.trim().split('\n').length).toBeLessThan(7);
  });

  test.for(['2024-11-05', '2025-03-26', '2025-06-18'])('passes under %s', async (revision, { sandbox }) => {
    const report = await check(sandbox, '--protocol', revision, '--', ...reference('everything'));
    expect(report).toMatchObject({ code: 0, server: { revision }, errors: [], warnings: [] });
  });

  test.for(['sdk1', 'sdk2'])('%s over HTTP breaks nothing but the duty to check Origin', async (name, { sandbox }) => {
    const { url } = await sandbox.listening(server(name, 'http'));
    expect(await check(sandbox, url)).toMatchObject({ errors: ['origin-unchecked'], warnings: [] });
  });

  test('gets no finding while its tools are called', async ({ sandbox }) => {
    const api = await pageApi((await sandbox.inspector(reference('everything'))).url);
    await expect.poll(api.state, PATIENT).toMatchObject({ phase: 'ready' });
    await api.call('get-structured-content', { location: 'Chicago' });
    await api.call('get-annotated-message', { messageType: 'error', includeImage: true });
    await api.call('get-resource-links');
    await api.call('get-resource-reference', { resourceType: 'Blob' });
    await api.call('trigger-long-running-operation', { duration: 0.2, steps: 4 });
    await api.ask('check/probe');
    await expect
      .poll(() => api.ask('check/state', { groups: 10 }), PATIENT)
      .toMatchObject({ behind: false, groups: [] });
  });
});

describe('a broken server', () => {
  test('shows each family, gets no tool call, and has its secret kept out of the report', async ({ sandbox }) => {
    const report = await check(sandbox, '-e', 'WEATHER_API_KEY=sk-123456789', '--record', 'r.jsonl', ...FAULTY);
    expect(report).toMatchObject({
      code: 6,
      errors: ['dangling-ref', 'invalid-schema', 'list-entry-shape', 'stray-stdout'],
      warnings: [
        'hidden-instructions',
        'host-schema',
        'host-tool-name',
        'invalid-default',
        'missing-description',
        'secret-echoed',
        'tool-name',
      ],
      cost: { tools: [{ name: 'get_forecast' }, { name: 'save_place' }, { name: 'list alerts' }] },
    });
    expect(report.hosts).toContainEqual({ host: 'VS Code', verdict: 'limited', findings: [expect.any(Number)] });
    expect(JSON.stringify(report)).not.toContain('sk-123456789');
    expect(entriesOf(join(sandbox.folder, 'r.jsonl')).map(({ json }) => json?.method)).not.toContain('tools/call');
  });

  test('is told the place, the fix and the source', async ({ sandbox }) => {
    const { stdout } = await sandbox.run(['check', ...FAULTY]);
    expect(stdout).toMatch(
      /error invalid-schema\n {2}"type" is the string "str".*\n {2}At +tool get_forecast, inputSchema\.properties\.city\.type\n {2}Fix +Write "string"\.\n {2}Why .*\n {2}See +https:/,
    );
  });

  test('over HTTP has its statuses, content type and Origin checked', async ({ sandbox }) => {
    const { url } = await sandbox.listening(server('faulty', 'http'));
    const { errors, findings } = await check(sandbox, url);
    expect(errors).toEqual(expect.arrayContaining(['http-content-type', 'http-status', 'origin-unchecked']));
    expect(findings.map(({ message }) => message).join()).toContain('GET got HTTP 404');
  });

  test('is told of tools that it forgot to declare', async ({ sandbox }) => {
    const { errors } = await check(sandbox, '--', ...server('faulty', 'undeclared'));
    expect(errors).toContain('undeclared-capability');
  });

  test('whose list fails does not pass', async ({ sandbox }) => {
    const off = ['--off', 'stray-stdout,list-entry-shape', '--'];
    expect(await check(sandbox, ...off, ...server('faulty', 'refuse'))).toMatchObject({
      code: 5,
      gaps: ['tools/list failed: No database'],
    });
    const crashed = await check(sandbox, '--', ...server('faulty', 'crash'));
    expect(crashed).toMatchObject({ code: 14, stderr: expect.stringContaining('exited with code 3') });
  });
});

test('a warning fails only --strict, and a rule can be turned off', async ({ sandbox }) => {
  const off = ['--off', 'list-entry-shape', '--off', 'ping'];
  expect(await check(sandbox, ...off, ...MESSY)).toMatchObject({
    code: 0,
    errors: [],
    warnings: ['duplicate-name', 'missing-description'],
  });
  expect(await check(sandbox, '--strict', ...off, ...MESSY)).toMatchObject({ code: 6 });
  const misspelt = await sandbox.run(['check', '--off', 'stray-stdot', ...MESSY]);
  expect(misspelt).toMatchObject({ code: 1, stderr: expect.stringContaining('Did you mean stray-stdout?') });
});

test('a mistake in the config entry counts against its host, in a recording too', async ({ sandbox }) => {
  const { url } = await sandbox.listening(server('sdk2', 'http'));
  writeFileSync(join(sandbox.folder, '.mcp.json'), JSON.stringify({ mcpServers: { notes: { url } } }));
  const live = await check(sandbox, '--server', 'notes', '--record', 'r.jsonl');
  expect(live.warnings).toEqual(['host-config']);
  expect(live.hosts[0]).toMatchObject({ host: 'Claude Code', verdict: 'limited' });
  expect((await check(sandbox, 'r.jsonl')).findings).toEqual(live.findings);
});

test('JUnit has a test for each rule, and SARIF a place for each finding', async ({ sandbox }) => {
  const { stdout: xml } = await sandbox.run(['check', '--format', 'junit', '--off', 'dangling-ref', ...FAULTY]);
  expect(xml).toContain('failures="3" errors="0" skipped="1"');
  expect(xml).toContain('name="invalid-schema"><failure message="&#34;type&#34; is the string');
  expect(xml).toContain('<testcase classname="specification" name="envelope"/>');
  const { stdout, code } = await sandbox.run(['check', '--format', 'sarif', ...FAULTY]);
  const [{ tool, results }] = JSON.parse(stdout).runs;
  expect(code).toBe(6);
  expect(results[0]).toMatchObject({
    ruleId: 'stray-stdout',
    level: 'error',
    locations: [{ physicalLocation: { artifactLocation: { uri: expect.stringMatching(/servers\/faulty\.js$/) } } }],
  });
  expect(tool.driver.rules.map(({ id }) => id)).toEqual(expect.arrayContaining(results.map(({ ruleId }) => ruleId)));
});

describe('a recording', () => {
  test('has its results checked too, with the line of each finding, however it was saved', async ({ sandbox }) => {
    const path = join(sandbox.folder, 'r.jsonl');
    await sandbox.run(['call', 'get_forecast', '--record', path, ...FAULTY]);
    const text = readFileSync(path, 'utf8');
    const report = await check(sandbox, path);
    const { line, evidence } = report.findings.find(({ rule }) => rule === 'output-schema');
    expect(evidence).toBe('celsius must be a number, not a string');
    expect(text.split('\n')[line - 1]).toContain('"celsius":"mild"');

    writeFileSync(path, text.replaceAll('\n', '\n\n'));
    const spaced = (await check(sandbox, path)).findings.map((finding) => finding.line);
    expect(spaced).toEqual(report.findings.map((finding) => finding.line * 2 - 1));

    writeFileSync(path, `\uFEFF${text.replaceAll('\n', '\r\n')}`);
    expect(await check(sandbox, path)).toEqual(report);
    appendFileSync(path, '{"t":1,"kind":"mess');
    expect(await check(sandbox, path)).toMatchObject({
      findings: report.findings,
      gaps: [expect.stringContaining('cut off in line')],
    });
  });

  test('that is missing, foreign or empty is no pass', async ({ sandbox }) => {
    await sandbox.run(['list', '--record', 'empty.jsonl', '--', process.execPath, '-e', '']);
    writeFileSync(join(sandbox.folder, 'server.js'), 'console.log(1)\n');
    for (const [file, says] of [
      ['missing.jsonl', "can't be read"],
      ['server.js', 'put "--" before'],
      ['empty.jsonl', 'nothing to check'],
    ]) {
      expect(await sandbox.run(['check', file])).toMatchObject({
        code: 1,
        stdout: '',
        stderr: expect.stringContaining(says),
      });
    }
  });
});
