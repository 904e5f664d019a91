import type { Family } from '../finding.ts';
import type { Rule } from '../rule.ts';
import { duplicateName } from './catalog/duplicate-name.ts';
import { listEntryShape } from './catalog/list-entry-shape.ts';
import { envelope } from './specification/envelope.ts';
import { gluedReply } from './specification/glued-reply.ts';
import { invalidJson } from './specification/invalid-json.ts';
import { strayStdout } from './specification/stray-stdout.ts';
import { unknownContentBlock } from './specification/unknown-content-block.ts';
import { unknownReplyId } from './specification/unknown-reply-id.ts';

export const FAMILIES: Record<Family, Rule[]> = {
  specification: [envelope, gluedReply, invalidJson, strayStdout, unknownContentBlock, unknownReplyId],
  catalog: [duplicateName, listEntryShape],
  hosts: [],
  safety: [],
};

export const RULES: readonly Rule[] = Object.values(FAMILIES).flat();
