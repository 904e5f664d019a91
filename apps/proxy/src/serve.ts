import type { RequestListener } from 'node:http';
import { combine } from './feature.ts';
import { apps } from './features/apps.ts';
import { calls } from './features/calls.ts';
import { chat } from './features/chat.ts';
import { check } from './features/check.ts';
import { edits } from './features/edits.ts';
import { log } from './features/log.ts';
import { recordings } from './features/recordings.ts';
import { servers } from './features/servers.ts';
import { sessions } from './features/sessions.ts';
import { signIn } from './features/sign-in.ts';
import { suites } from './features/suites.ts';
import type { Guard } from './guard.ts';
import { createSite } from './site.ts';
import { acceptPages, type Upgrade } from './socket/page-sockets.ts';
import type { Workspace } from './workspace.ts';

const FEATURES = [apps, calls, chat, check, edits, log, recordings, servers, sessions, signIn, suites];

/** Puts every feature behind the site and the page's socket. */
export function serve(
  workspace: Workspace,
  options: { guard: Guard; token: string; pageFolder: string },
): { site: RequestListener; upgrade: Upgrade } {
  const handlers = combine(FEATURES.map((feature) => feature(workspace)));
  return { site: createSite({ ...options, routes: handlers.routes }), upgrade: acceptPages(workspace, handlers) };
}
