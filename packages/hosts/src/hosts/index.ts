import type { HostId } from '../entry.ts';
import type { Host } from '../host.ts';
import { claudeCode } from './claude-code.ts';
import { claudeDesktop } from './claude-desktop.ts';
import { cline } from './cline.ts';
import { codex } from './codex.ts';
import { cursor } from './cursor.ts';
import { gemini } from './gemini.ts';
import { inspector } from './inspector.ts';
import { saved } from './saved.ts';
import { vscode } from './vscode.ts';
import { windsurf } from './windsurf.ts';
import { zed } from './zed.ts';

/** In the order in which they are listed. */
export const HOSTS: Record<HostId, Host> = {
  saved,
  'claude-code': claudeCode,
  'claude-desktop': claudeDesktop,
  cursor,
  vscode,
  cline,
  codex,
  gemini,
  windsurf,
  zed,
  inspector,
};
