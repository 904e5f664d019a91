import type { TurnSettings } from '@mcp-inspector/api';
import { readDraft } from '../state/drafts.ts';

export const SYSTEM_DRAFT = 'chat system prompt';
export const WITHHELD_DRAFT = 'chat withheld tools';

export const turnSettings = (session: string): TurnSettings => ({
  system: readDraft<string>(session, SYSTEM_DRAFT) ?? '',
  withheldTools: readDraft<string[]>(session, WITHHELD_DRAFT) ?? [],
});
