// Bundles the command into the root's dist/, beside the built page and the licences of all that both contain.
import { chmod, cp, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build } from 'rolldown';
import { licenceNotices } from '../../scripts/licences.js';
import { trimExpress } from './trim-express.js';

const dist = join(import.meta.dirname, '../../dist');
const web = join(import.meta.dirname, '../web/dist');

await rm(dist, { recursive: true, force: true });
const { output } = await build({
  input: { main: join(import.meta.dirname, 'src/main.ts') },
  platform: 'node',
  // Some packages' `main` is a UMD wrapper whose requires no bundler can follow.
  resolve: { mainFields: ['module', 'main'] },
  external: ['bufferutil', 'utf-8-validate', 'supports-color'],
  plugins: [trimExpress],
  checks: { eval: false },
  // CommonJS starts sooner than ES modules do. Names are kept, so that a stack trace can be read.
  output: {
    dir: dist,
    format: 'cjs',
    dynamicImportInCjs: false,
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    minify: { mangle: false },
    comments: false,
  },
});

await cp(join(import.meta.dirname, 'src/launcher.cjs'), join(dist, 'cli.cjs'));
await chmod(join(dist, 'cli.cjs'), 0o755);
await cp(join(web, 'page'), join(dist, 'page'), { recursive: true });
await cp(join(import.meta.dirname, '../../packages/suite/suite.schema.json'), join(dist, 'suite.schema.json'));
// `open` looks for this script beside itself, for desktops that lack their own.
await cp(join(dirname(createRequire(import.meta.url).resolve('open')), 'xdg-open'), join(dist, 'xdg-open'));

const bundled = [
  ...output.flatMap((chunk) => chunk.moduleIds ?? []),
  ...JSON.parse(await readFile(join(web, 'modules.json'), 'utf8')),
];
await writeFile(join(dist, 'THIRD-PARTY-LICENSES.txt'), await licenceNotices(bundled));
