import { fieldName, valuesOf } from '../launch.ts';
import { isBlanked, variableValue } from '../reference-values.ts';
import { asWritten, FORMS, parseTemplate, type Reference, referencesIn, spell } from '../template.ts';
import type { Check } from './check.ts';

/** `$X` and `%X%` also occur in passwords and URLs, so they count only where they stand like a variable. */
function looksMeant({ text, name }: Reference, value: string): boolean {
  if (text.startsWith('${')) return true;
  return name === name.toUpperCase() && /^(?:Bearer )?(?:$|[\\/])/.test(value.replace(text, ''));
}

export const foreignVariables: Check = ({ definition: { launch }, host, report }) => {
  const isShell = launch.type === 'command' && launch.args.some((arg) => /^(?:-l?c|\/c)$/i.test(asWritten(arg)));
  for (const [template, field] of valuesOf(launch)) {
    const literals = template.filter((part) => typeof part === 'string');
    for (const reference of literals.flatMap((text) => referencesIn(parseTemplate(text, FORMS)))) {
      // A shell, or a program such as mcp-remote, expands its own arguments.
      const own = launch.type === 'command' && field.group === 'args' && (isShell || launch.env?.[reference.name]);
      if (own || !looksMeant(reference, asWritten(template))) continue;
      const spelling = spell(reference, host.forms);
      const shown = reference.fallback === undefined ? reference.text : `\${${reference.name}:-…}`;
      report({
        id: 'config-foreign-variable',
        message: `${host.title} doesn't expand ${shown}: the server gets that text as it stands.`,
        fix: spelling ? `Write ${spelling}.` : 'Write the value itself.',
        field: fieldName(field),
      });
    }
  }
};

export const unresolvedReferences: Check = ({ definition, host, machine, report }) => {
  for (const [template, place] of valuesOf(definition.launch)) {
    const field = fieldName(place);
    for (const reference of referencesIn(template)) {
      const { kind, name } = reference;
      if (kind === 'input' && host.id !== 'saved' && !definition.inputs?.some(({ id }) => id === name)) {
        const message = `The file declares no input "${name}".`;
        report({ id: 'config-undeclared-input', message, fix: 'Add it to the top-level "inputs".', field });
      } else if (isBlanked(reference, place, host)) {
        const message = `${host.title} never sends ${name} to a remote server: it silently becomes empty.`;
        report({ id: 'config-blanked-variable', message, fix: 'Put the value in a variable of another name.', field });
      } else if (kind !== 'variable' || variableValue(reference, machine) !== undefined) {
      } else if (name === host.projectVariable) {
        const message = `${host.title} sets ${name} for the server, but not yet when it reads the entry.`;
        report({ id: 'config-project-dir', message, fix: `Write \${${name}:-.}.`, field });
      } else {
        const outcome = host.emptiesUnset?.(place) ? 'is left empty' : 'keeps the bare reference';
        const message = `${name} is not set here, so "${field}" ${outcome}.`;
        report({ id: 'config-unset-variable', message, fix: `Set it before you start ${host.title}.`, field });
      }
    }
  }
};
