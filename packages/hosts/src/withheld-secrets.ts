import { randomBytes } from 'node:crypto';
import { MASK, maskTarget, UsageError } from '@mcp-inspector/target';
import { type Draft, draftOf } from './draft.ts';
import type { Definition } from './entry.ts';
import { valuesOf } from './launch.ts';
import { hasSecretFallback } from './literal-secrets.ts';
import { referencesIn } from './template.ts';

const STAND_IN = /\*\*\*[\da-f]{8}/g;
const ONLY_A_REFERENCE = /^\$\{(?:\w+:)?[^:{}]+\}$/;

/** Lets a form edit an entry without being given its secrets: each has a stand-in, which is swapped back later. */
export class WithheldSecrets {
  private readonly secrets = new Map<string, string>();

  draft(name: string, definition: Definition): Draft {
    const draft = draftOf(name, definition);
    const secretValues = valuesOf(definition.launch).flatMap(([template, field]) =>
      referencesIn(template).flatMap((reference) =>
        hasSecretFallback(reference, field) ? (reference.fallback ?? []) : [],
      ),
    );
    const target = maskTarget({ ...draft, secretValues }, (secret) => {
      if (ONLY_A_REFERENCE.test(secret)) return secret;
      const standIn = MASK + randomBytes(4).toString('hex');
      this.secrets.set(standIn, secret);
      return standIn;
    });
    return { ...draft, target };
  }

  restore(draft: Draft): Draft {
    const secretOf = (standIn: string): string => {
      const secret = this.secrets.get(standIn);
      if (secret !== undefined) return secret;
      throw new UsageError(
        `The inspector has restarted, and no longer knows the secret ${standIn}. Type it, or press Edit again.`,
      );
    };
    return JSON.parse(JSON.stringify(draft), (_, value) =>
      typeof value === 'string' ? value.replace(STAND_IN, secretOf) : value,
    );
  }
}
