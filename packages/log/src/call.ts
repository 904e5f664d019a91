import { stringify } from '@mcp-inspector/json';
import { UsageError } from '@mcp-inspector/target';
import { META } from './identity.ts';
import type { Log } from './log.ts';
import type { RunMethod } from './runs.ts';

/** What a user asks for, apart from any revision or transport. JSON is kept as text, so that no digit changes. */
export interface Call {
  method: RunMethod;
  /** The name of the tool or prompt, or the URI. */
  subject: string;
  arguments?: string;
  meta?: string;
  template?: string;
  asTask?: boolean;
}

const CLIENTS_OWN_META: unknown[] = ['progressToken', ...Object.values(META)];

/** The call that began the run at this entry. */
export function callOf(log: Log, seq: number): Call {
  const run = log.runs.get(seq);
  const params = run && log.message({ seq })?.get('params');
  if (!run) throw new UsageError('This entry is not a call.');
  const meta = (params?.get('_meta')?.children ?? []).filter(({ key }) => !CLIENTS_OWN_META.includes(key));
  return {
    method: run.method,
    subject: run.subject,
    arguments: params?.get('arguments')?.raw().text,
    meta: meta.length > 0 ? stringify(Object.fromEntries(meta.map((member) => [member.key, member.raw()]))) : undefined,
    template: log.templateOf(seq),
    asTask: params?.get('task') ? true : undefined,
  };
}
