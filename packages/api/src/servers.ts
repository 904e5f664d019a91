import type { Draft, Input, ListedConfig, ListedServer, Problem } from '@mcp-inspector/hosts';
import type { Export } from '@mcp-inspector/hosts/export';
import type { Origin } from '@mcp-inspector/target';
import type { InSession, Method } from './protocol.ts';

export type { Draft, Input, ListedConfig, ListedServer, Problem };

/** A server of the list by its id, or one from the form. */
export type Picked = { id: string } | { draft: Draft };

export interface ServerList {
  /** `editable` marks the saved servers. */
  configs: (ListedConfig & { editable: boolean })[];
  recent: (ListedServer & { folder?: string })[];
  /** Why a list is missing. */
  problems: string[];
}

export interface ServersApi {
  queries: {
    'servers/origin': Method<InSession, Origin | undefined>;
  };
  commands: {
    'servers/list': Method<object, ServerList>;
    /** Gives the session's id, or else the inputs that must be answered first. */
    'servers/connect': Method<
      Picked & { asHost?: boolean; answers?: Record<string, string> },
      { session: string } | { inputs: Input[] }
    >;
    /** The servers in a command line, a URL or a snippet. */
    'servers/readPasted': Method<{ text: string }, { draft: Draft; problems: Problem[] }[]>;
    /** A server of the list, for editing. Its secrets are stand-ins, which saving and connecting swap back. */
    'servers/draft': Method<{ id: string }, Draft>;
    /** The connection form as it is typed, which is held in memory alone. */
    'servers/keepForm': Method<{ form: unknown }>;
    'servers/keptForm': Method<object, unknown>;
    'servers/save': Method<{ draft: Draft; replacing?: string }>;
    'servers/saveSession': Method<InSession & { name: string }>;
    'servers/remove': Method<{ name: string }>;
    'servers/exportHosts': Method<object, { id: string; title: string }[]>;
    'servers/export': Method<({ id: string } | InSession) & { to: string; name?: string; tap: boolean }, Export>;
  };
}
