import { asArray, asObject, type Json, type JsonPath } from '@mcp-inspector/json';
import { BLOCKS } from '../../protocol-shapes.ts';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const unknownContentBlock: Rule = {
  id: 'unknown-content-block',
  severity: 'warning',
  summary: 'A content block of a type that the revision in use doesn’t have.',
  why: 'Clients that validate results reject the whole result for one block that they don’t know.',
  fix: 'Use text, image, audio, resource or resource_link, as far as the revision has them. Data of your own belongs in structuredContent or _meta.',
  source: SPEC.schema,
  create(report, session) {
    function check(block: Json | undefined, path: JsonPath): void {
      const { type } = asObject(block);
      const since = BLOCKS.get(type)?.since;
      if (typeof type !== 'string' || (since && since <= session.revision)) return;
      const problem = since
        ? `came with ${since}, and this connection uses ${session.revision}`
        : 'is not in the protocol';
      report({ message: `The content type ${JSON.stringify(type)} ${problem}.`, path: [...path, 'type'] });
    }
    return {
      toolResult({ result }) {
        for (const [index, block] of asArray(result.content).entries()) check(block, ['content', index]);
      },
      message({ request, result }) {
        if (request?.method !== 'prompts/get') return;
        for (const [index, each] of asArray(result.messages).entries())
          check(asObject(each).content, ['result', 'messages', index, 'content']);
      },
    };
  },
};
