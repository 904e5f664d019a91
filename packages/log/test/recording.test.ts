import { hash } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLog, FileStore, Redactor, record } from '../src/file/index.ts';
import { scrubber } from '../src/index.ts';
import { fileReader, recordsIn, temporaryFolder } from './files.ts';

const SECRET = 'sk/live+"é" 4f9a0c77d1';
const SERVER = { target: { type: 'command', command: 'node', args: ['server.js'], env: { API_KEY: SECRET } } };
const base64 = (text, encoding = 'base64') => Buffer.from(text).toString(encoding);
const escaped = (text) => text.replace(/./g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
const scrub = scrubber([SECRET, '123456789', 'pass', 'true', '1']);

test.for([
  ['as it is', `key ${SECRET}.`, 'key ***.'],
  ['in a URL', `/?k=${encodeURIComponent(SECRET)}&x`, '/?k=***&x'],
  ['in a form', String(new URLSearchParams({ k: SECRET })), 'k=***'],
  ['in base64', base64(SECRET).replace(/=+$/, ''), '***'],
  ['in base64url', base64(SECRET, 'base64url'), '***'],
  ['in JSON', `{"a": ${JSON.stringify(SECRET)}, "n": 1.0}`, '{"a": "***", "n": 1.0}'],
  ['as a key', JSON.stringify({ [SECRET]: 1 }), '{"***":1}'],
  ['with every letter escaped', `["${escaped(SECRET)}"]`, '["***"]'],
  ['in JSON in JSON', JSON.stringify([JSON.stringify([SECRET])]), '["[\\"***\\"]"]'],
  ['in JSON that is cut off', `{"a":${JSON.stringify(SECRET)},`, '{"a":"***",'],
  ['as a number', '{"pin":123456789}', '{"pin":"***"}'],
  ['as a whole word, if it is short', 'pass passed', '*** passed'],
])('a secret is removed %s', ([, text, shared]) => {
  expect(scrub(text)).toBe(shared);
});

test('a secret is removed from the middle of base64 data', () => {
  for (const user of ['a:', 'ab:', 'abc:']) expect(scrub(base64(`${user}${SECRET}!`))).toMatch(/^.{3,7}\*\*\*.{0,5}$/);
});

test('a switch is no secret, and JSON stays JSON whatever the secret is', () => {
  expect(scrub('{"id":1,"ok":true}')).toBe('{"id":1,"ok":true}');
  const property = fc.property(fc.string({ minLength: 8 }), fc.jsonValue(), (secret, other) => {
    fc.pre(!secret.includes('*'));
    const [text] = JSON.parse(scrubber([secret])(JSON.stringify([`<${secret}>`, other])));
    expect(text).not.toContain(secret);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

test('each of thousands of secrets is removed, in each of its spellings', () => {
  const secrets = Array.from({ length: 3000 }, (_, at) => `id=${hash('sha256', String(at), 'base64')}; Path=/`);
  const scrubAll = scrubber([...secrets, 'p@$$/w0r!']);
  for (const secret of [...secrets.filter((_, at) => at % 97 === 0), 'p@$$/w0r!']) {
    const spellings = [secret, encodeURIComponent(secret), base64(secret, 'base64url')];
    expect(scrubAll(JSON.stringify(spellings).replaceAll('/', '\\/'))).toBe('["***","***","***"]');
    expect(scrubAll(`["${escaped(secret)}"]`)).toBe('["***"]');
  }
  expect(scrubAll(secrets.at(-1).slice(8))).toBe(secrets.at(-1).slice(8));
});

test('a process that was never told the secrets still shares a log without them', () => {
  const path = join(temporaryFolder(), 'log.jsonl');
  const written = createLog({ ...SERVER, secretValues: ['never-in-the-traffic'] }, path);
  written.append({ kind: 'stderr', text: `key ${SECRET}` });
  written.append({ kind: 'model', dir: 'in', summary: SECRET, text: JSON.stringify([base64(SECRET, 'base64url')]) });
  written.store.close();
  const text = readFileSync(path, 'utf8');
  expect(text).not.toContain('never-in-the-traffic');
  const read = fileReader();
  const share = ({ log, secrets }) => recordsIn(log).map((each) => new Redactor(log.header, () => secrets).line(each));
  expect(share(read(text)).map((line) => JSON.parse(line))).toEqual([
    { t: expect.any(Number), kind: 'stderr', text: 'key ***' },
    { t: expect.any(Number), kind: 'model', dir: 'in', summary: '***', text: '["***"]' },
  ]);
  expect(share(read(text.slice(0, text.indexOf('"kind"')))).join()).not.toContain('4f9a0c77d1');
});

test('a secret that comes later is removed too', () => {
  const [path, log, secrets] = [join(temporaryFolder(), 'out.jsonl'), createLog(SERVER), []];
  const stop = record(log, path, () => secrets);
  secrets.push(SECRET);
  log.append({ kind: 'model', dir: 'in', summary: 'refused', text: JSON.stringify({ error: `Bad key ${SECRET}` }) });
  stop();
  expect(readFileSync(path, 'utf8')).toContain('Bad key ***');
});

test('two writers of one path leave the whole file of the later, private to the user', () => {
  const path = join(temporaryFolder(), 'out.jsonl');
  writeFileSync(path, 'old', { mode: 0o644 });
  const [first, second] = [FileStore.create(path), FileStore.create(path)];
  second.append('second');
  second.close();
  first.append('the first, which ends last');
  first.close();
  expect(readFileSync(path, 'utf8')).toBe('second\n');
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
});

test.for([
  ['a file', () => join(temporaryFolder(), 'out.jsonl')],
  ['memory', () => undefined],
])('long lines in %s keep every character', ([, path]) => {
  const lines = ['', 'a', 'é'].map((lead) => lead + '😀'.repeat(200_000));
  const store = FileStore.create(path());
  for (const line of lines) store.append(line);
  expect(store.text(0, store.size, 'utf8') === `${lines.join('\n')}\n`).toBe(true);
  store.close();
});
