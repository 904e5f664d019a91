/** Oldest first. The last has no handshake; the others start with `initialize`. */
export const REVISIONS = ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25', '2026-07-28'] as const;
export type Revision = (typeof REVISIONS)[number];

export const MODERN_REVISION = '2026-07-28' satisfies Revision;
export const LAST_LEGACY_REVISION = '2025-11-25' satisfies Revision;

export const isRevision = (value: unknown): value is Revision => REVISIONS.includes(value as Revision);
export const isModern = (revision: string | undefined): boolean =>
  revision !== undefined && revision >= MODERN_REVISION;

export const LOG_LEVELS = ['debug', 'info', 'notice', 'warning', 'error', 'critical', 'alert', 'emergency'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** What the client can advertise. All are on unless the settings withhold them. */
export const CLIENT_FEATURES = [
  'elicitation',
  'urlElicitation',
  'sampling',
  'samplingTools',
  'roots',
  'tasks',
  'apps',
] as const;
export type ClientFeature = (typeof CLIENT_FEATURES)[number];

export interface Root {
  uri: string;
  name?: string;
}

export const DEFAULT_TIMEOUT_MS = 60_000;

export interface ClientSettings {
  /** A pinned revision, or `legacy` for whichever one `initialize` agrees on. Found by probing if absent. */
  protocol?: Revision | 'legacy';
  clientName?: string;
  withheldFeatures?: ClientFeature[];
  roots?: Root[];
  /** How long a request may go without a reply or progress. 0 is no limit. */
  timeoutMs?: number;
  /** The same for the handshake, which includes the server's start. It defaults to `timeoutMs`. */
  connectTimeoutMs?: number;
  /** The lowest level to ask for: `debug` unless set. `off` asks for none. */
  logLevel?: LogLevel | 'off';
  /** False leaves out the standing stream for notifications: the GET stream, or `subscriptions/listen`. */
  listen?: boolean;
}

export const connectTimeoutOf = ({ connectTimeoutMs, timeoutMs }: ClientSettings): number =>
  connectTimeoutMs ?? timeoutMs ?? DEFAULT_TIMEOUT_MS;

const isDuration = (value: unknown): boolean => typeof value === 'number' && value >= 0;
const isListOf = (value: unknown, fits: (each: never) => boolean): boolean =>
  Array.isArray(value) && value.every((each) => fits(each as never));

const SETTING_CHECKS: Record<keyof ClientSettings, (value: never) => boolean> = {
  protocol: (value) => value === 'legacy' || isRevision(value),
  clientName: (value) => typeof value === 'string',
  withheldFeatures: (value) => isListOf(value, (each) => CLIENT_FEATURES.includes(each)),
  roots: (value) => isListOf(value, (each: Root | null) => typeof each?.uri === 'string'),
  timeoutMs: isDuration,
  connectTimeoutMs: isDuration,
  logLevel: (value) => value === 'off' || LOG_LEVELS.includes(value),
  listen: (value) => typeof value === 'boolean',
};

/** The first setting whose value is not one that it can have. */
export function invalidSetting(settings: ClientSettings): string | undefined {
  const checks = Object.entries(SETTING_CHECKS) as [keyof ClientSettings, (value: unknown) => boolean][];
  return checks.find(([name, fits]) => settings[name] !== undefined && !fits(settings[name]))?.[0];
}
