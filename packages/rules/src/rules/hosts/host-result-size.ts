import { asArray, asNumber, asObject, asString } from '@mcp-inspector/json';
import { formatCount } from '@mcp-inspector/target';
import { blamedOn, HOST_DOCS, RESULT_LIMITS } from '../../host-limits.ts';
import type { Rule } from '../../rule.ts';
import { toolFields } from '../../tool-fields.ts';

export const hostResultSize: Rule = {
  id: 'host-result-size',
  severity: 'warning',
  summary: 'A tool result with more text than a host gives its model.',
  why: 'The model gets a part of the result, or a file’s name in its place.',
  fix: 'Give the tool a limit or a filter, or return a resource link to the rest.',
  source: HOST_DOCS,
  create(report) {
    const [metaOf, handlers] = toolFields('_meta');
    return {
      ...handlers,
      toolResult({ name, result }) {
        let length = 0;
        for (const block of asArray(result.content)) length += asString(asObject(block).text)?.length ?? 0;
        const passed = RESULT_LIMITS.map((limit) => ({
          ...limit,
          max: asNumber(limit.raisedBy && asObject(metaOf.get(name))[limit.raisedBy]) ?? limit.maxCharacters,
        })).filter(({ max }) => length > max);
        if (!passed[0]) return;
        const effects = passed.map(
          ({ host, max, effect }) => `Above ${formatCount(max)} characters, ${host} ${effect}.`,
        );
        report({
          ...blamedOn(passed[0]),
          hosts: passed.map(({ host }) => host),
          message: `The result is long. ${effects.join(' ')}`,
          evidence: `${formatCount(length)} characters of text`,
          path: ['content'],
        });
      },
    };
  },
};
