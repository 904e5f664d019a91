import { expect, test } from 'vitest';
import { foldLibraryFrames } from './library-frames.ts';

test('frames in libraries are folded, and the user’s own and the error stay', () => {
  const python = [
    'Traceback (most recent call last):',
    '  File "/app/.venv/lib/python3.11/site-packages/mcp/base.py", line 247, in run',
    '    return await call()',
    '           ^^^^^^^^^^^^',
    '  File "<frozen os>", line 679, in __getitem__',
    '  File "/app/server.py", line 5, in forecast',
    '    return 1 / 0',
    'ZeroDivisionError: division by zero',
  ];
  expect(foldLibraryFrames(python)).toEqual([python[0], '  … 2 frames in libraries', ...python.slice(5)]);
  const node = [
    'Error: no',
    '    at run (/app/server.js:3:9)',
    '    at call (/app/node_modules/sdk/mcp.js:1:1)',
    'next',
  ];
  expect(foldLibraryFrames(node)).toEqual([...node.slice(0, 2), '    … 1 frame in libraries', 'next']);
});
