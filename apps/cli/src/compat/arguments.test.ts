import { expect, test } from 'vitest';
import { splitCompatArguments } from './arguments.ts';

const words = (line) => (line ? line.split(' ') : []);

test.for([
  ['node s.js --method m', '--method m', 'node s.js'],
  ['--method m node s.js --flag v', '--method m', 'node s.js --flag v'],
  ['npx -y pkg -e A=1 --timeout 5 -q --method m', '-e A=1 -q --method m', 'npx -y pkg --timeout 5'],
  ['--timeout 5 node s.js --flag=1 --method=m x', '--timeout 5 --method=m', 'node s.js --flag=1 x'],
  ['docker run -e A=1 img -- --method m', '--method m', 'docker run -e A=1 img'],
  ['node s.js --method m -- --metadata a=1 b=2 --cli', '--method m', 'node s.js --metadata a=1 b=2 --cli'],
  ['--tool-arg a=1 b=2 node s.js', '--tool-arg a=1 --tool-arg b=2', 'node s.js'],
  ['--header A:1 B:2 http://h/?a=1 --timeout 5', '--header A:1 --header B:2 http://h/?a=1 --timeout 5', ''],
  ['node s.js --load-rate 5 --app-info', '--load-rate 5 --app-info', 'node s.js'],
])('--cli %s', ([line, own, serverWords]) => {
  expect(splitCompatArguments(words(`--cli ${line}`))).toMatchObject({
    own: words(own),
    serverWords: words(serverWords),
  });
});

test('only a flag that stands among ours is in doubt', () => {
  expect(splitCompatArguments(words('--cli node s.js --port 1 --method m --tool-nme=x')).doubtful).toEqual([
    '--tool-nme',
  ]);
});
