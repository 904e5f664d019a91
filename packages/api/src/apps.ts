import type { AppEntry, NoteEntry } from '@mcp-inspector/log';
import type { InSession, Method } from './protocol.ts';

/** An app is known by the run that it shows. */
export interface InApp extends InSession {
  run: number;
}

export type AppCsp = Partial<
  Record<'connectDomains' | 'resourceDomains' | 'frameDomains' | 'baseUriDomains', string[]>
>;

/** An app that has been read, and the sandbox that waits for it. */
export interface OpenedApp {
  html: string;
  /** On loopback. The path can be loaded once. */
  sandbox: { port: number; path: string };
  /** The declared domains that are valid, and so in force. */
  csp: AppCsp;
  permissions: Record<string, object>;
  /** What is wrong with the resource, short of keeping it from being shown. */
  warnings: string[];
  hostVersion: string;
}

/** What an app may ask of its server. */
export type AppMethod = 'tools/call' | 'resources/read' | 'resources/list' | 'resources/templates/list';

/** What the sandbox tells the page about the app inside it, as the params of `ui/notifications/sandbox-report`. */
export type SandboxReport =
  { type: 'violation'; directive: string; blocked: string } | { type: 'error'; message: string; line?: number };

export interface AppsApi {
  queries: Record<never, never>;
  commands: {
    /** Reads the app's resource, anew each time. Rejects with the reason why it can't be shown. */
    'apps/open': Method<InApp, OpenedApp>;
    /** Gives the JSON text of `{result}` or `{error}`. The `ticket` names the request for `apps/cancel`. */
    'apps/request': Method<InApp & { ticket: string; method: AppMethod; params?: object }, string>;
    'apps/cancel': Method<InSession & { ticket: string }>;
    'apps/log': Method<InApp & { entry: Omit<AppEntry, 't' | 'app'> | Omit<NoteEntry, 't' | 'app'> }>;
  };
}
