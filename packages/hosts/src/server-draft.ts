import { resolve } from 'node:path';
import type { Server } from '@mcp-inspector/target';
import { type Draft, draftOf, literalDefinition } from './draft.ts';
import type { Machine } from './entry.ts';
import { fieldName } from './launch.ts';
import { replaceSecrets } from './literal-secrets.ts';
import { suggestName } from './suggest-name.ts';
import { variable } from './template.ts';

/**
 * A running server in the form that is stored. A secret that one of our variables holds becomes a reference to it. Any
 * other is asked for again, unless the user typed it and `secrets` says to keep those.
 */
export function storedDraft(server: Server, secrets: 'keep' | 'ask', { env, folder }: Machine): Draft {
  const { name, target, settings, secretNames, secretValues } = server;
  const placed = target.type === 'command' ? { ...target, cwd: resolve(folder, target.cwd ?? '') } : target;
  const definition = {
    ...literalDefinition({ target: placed, settings }),
    secretNames: secretNames?.length ? secretNames : undefined,
    secretValues,
  };
  const launch = replaceSecrets(definition, (field, secret) => {
    const holder = [field.key ?? '', ...Object.keys(env)].find(
      (key) => env[key] === secret && (key === field.key || secret.length >= 8),
    );
    if (holder) return variable(holder);
    if (secrets === 'keep' && !secretValues?.includes(secret)) return secret;
    const id = (field.group === 'env' || field.group === 'headers' ? field.key : undefined) ?? fieldName(field);
    return { kind: 'input', name: id, text: `\${input:${id}}` };
  });
  if (launch.type === 'url' && launch.oauth && target.type === 'url') {
    launch.oauth.privateKey = secrets === 'keep' ? target.oauth?.privateKey : undefined;
  }
  const draft = draftOf(name ?? '', { ...definition, launch });
  return { ...draft, name: draft.name ?? suggestName(draft.target) };
}
