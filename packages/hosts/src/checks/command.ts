import { fieldName, valuesOf } from '../launch.ts';
import { asWritten } from '../template.ts';
import type { Check } from './check.ts';

export const commandWithArguments: Check = ({ definition: { launch }, report }) => {
  // A path may hold spaces too, but its first word has a slash.
  if (launch.type !== 'command' || !/^[\w.-]+ +\S/.test(asWritten(launch.command))) return;
  report({
    id: 'config-command-with-arguments',
    message: '"command" holds a whole command line, which is looked up as the name of one program.',
    fix: 'Keep the program in "command", and put each further word in "args".',
    field: 'command',
  });
};

const RELATIVE = /^\.\.?[\\/]|^(?![a-z]:)\w[\w .\\/-]*\.(?:[cm]?[jt]s|py|rb|php|sh|jar|dll)$/i;
const SETS_OWN_FOLDER = /^(?:--directory|--cwd|--prefix|-C)(?:=|$)/;

export const relativePaths: Check = ({ entry, definition: { launch }, host, report }) => {
  if (launch.type !== 'command') return;
  const words = [launch.command, ...launch.args].map(asWritten);
  if (/(?:docker|podman|ssh|wsl)(?:\.exe)?$/.test(words[0] ?? '')) return;
  const anchored =
    host.id === 'saved' ||
    entry.scope === 'project' ||
    entry.scope === 'local' ||
    (launch.cwd && host.honours?.includes('cwd')) ||
    words.some((word) => SETS_OWN_FOLDER.test(word));
  for (const [template, field] of valuesOf(launch)) {
    if (field.group !== 'command' && field.group !== 'args') continue;
    const text = asWritten(template);
    const problem = { id: 'config-relative-path', fix: 'Write the absolute path.', field: fieldName(field) } as const;
    if (text.startsWith('~/')) {
      report({ ...problem, message: `No shell runs the command, so the ~ in "${problem.field}" is not expanded.` });
    } else if (!anchored && RELATIVE.test(text)) {
      const where = host.detached ? 'outside your project, often in /' : 'in whichever folder it has open';
      report({ ...problem, message: `"${text}" is a relative path, and ${host.title} starts the server ${where}.` });
    }
  }
};

/** `docker run -e NAME` passes on a variable that it must first have been given. */
export const inheritedEnvironment: Check = ({ definition: { launch }, host, machine, report }) => {
  if (launch.type !== 'command' || !/(?:docker|podman)(?:\.exe)?$/.test(asWritten(launch.command))) return;
  const args = launch.args.map(asWritten);
  args.forEach((name, index) => {
    if (!['-e', '--env'].includes(args[index - 1] ?? '') || !/^\w+$/.test(name) || launch.env?.[name]) return;
    if (host.passes?.(machine.platform).includes(name) ?? !host.withholds?.test(name)) return;
    report({
      id: 'config-inherited-environment',
      message: `The container takes ${name} from the environment, but ${host.title} doesn't pass it on.`,
      fix: `Add ${name} to "env".`,
      field: `args.${index}`,
    });
  });
};
