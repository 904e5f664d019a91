// Imports run one way, down these layers, and each package declares exactly what it imports.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';

const LAYERS = [
  ['cli'],
  ['proxy', 'web'],
  ['api'],
  ['chat', 'suite', 'tap'],
  ['connection', 'oauth', 'rules'],
  ['transports', 'changes', 'postmortem'],
  ['client', 'hosts'],
  ['log', 'watch'],
  ['schema', 'state'],
  ['json', 'target', 'demo'],
];
/** These run in the page, or have no I/O of their own. */
const WITHOUT_NODE =
  /^apps\/web\/|^packages\/(?:api|changes|client|json|target|log(?!\/src\/file)|schema(?!.*-node\.ts$))\//;
const SCOPE = '@mcp-inspector/';

const root = join(import.meta.dirname, '..');
const layerOf = (name) => LAYERS.findIndex((layer) => layer.includes(name));
const packageOf = (specifier) => /^(?:@[^/]+\/)?[^/]+/.exec(specifier)[0];

function* importsOf(folder) {
  for (const name of readdirSync(join(folder, 'src'), { recursive: true })) {
    if (!/(?<!\.test|\.d)\.tsx?$/.test(name)) continue;
    const file = join(folder, 'src', name);
    const found = readFileSync(file, 'utf8').matchAll(
      /(?:^(?:import|export|\}) (?:.* )?from |^import |\bimport\()'([^']+)'/gm,
    );
    for (const [, specifier] of found) yield { file, specifier };
  }
}

function* problemsOf(folder) {
  const { name, dependencies = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const own = layerOf(name.slice(SCOPE.length));
  const unused = new Set(Object.keys(dependencies));
  if (own < 0) yield `${name} is in no layer`;
  for (const { file, specifier } of importsOf(folder)) {
    const path = relative(root, file).replaceAll('\\', '/');
    if (specifier.startsWith('node:')) {
      if (WITHOUT_NODE.test(path)) yield `${path} may not import ${specifier}`;
    } else if (specifier.startsWith('.')) {
      const target = resolve(dirname(file), specifier);
      if (relative(folder, target).startsWith('..') && target !== join(root, 'package.json'))
        yield `${path} reaches out of its package for ${specifier}`;
    } else {
      const imported = packageOf(specifier);
      unused.delete(imported);
      if (!(imported in dependencies)) yield `${path} imports ${imported}, which its package doesn't declare`;
      if (imported.startsWith(SCOPE) && layerOf(imported.slice(SCOPE.length)) <= own)
        yield `${path} imports ${imported}, which is not in a lower layer`;
    }
  }
  for (const dependency of unused) yield `${name} declares ${dependency}, and never imports it`;
}

const folders = ['apps', 'packages'].flatMap((group) =>
  readdirSync(join(root, group)).map((name) => join(root, group, name)),
);
const problems = folders.flatMap((folder) => [...problemsOf(folder)]);
for (const problem of problems) console.error(problem);
process.exitCode = Number(problems.length > 0);
