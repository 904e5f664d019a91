import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULE_FAILED } from './checker.ts';
import { legacy, modern } from './testing/script.ts';

const KEYS =
  `name uri uriTemplate description inputSchema outputSchema type properties items required default $ref $defs anyOf
  pattern content structuredContent tools resources resourceTemplates prompts messages nextCursor resultType inputRequests
  method params code _meta progressToken progress requestId task taskId result x-mcp-header toString __proto__`.split(
    /\s+/,
  );
const METHODS =
  `initialize server/discover tools/list resources/list resources/templates/list prompts/list tools/call tasks/get
  prompts/get resources/read ping mcp-inspector/no-such-method notifications/progress notifications/cancelled`.split(
    /\s+/,
  );

const { fields, value } = fc.letrec((tie) => ({
  fields: fc.dictionary(fc.constantFrom(...KEYS), tie('value'), { maxKeys: 8, size: 'max' }),
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, 0, 1.5, '', 'add', 'object', '#', 'input_required', { toString: null }),
    fc.array(tie('value'), { maxLength: 2 }),
    tie('fields'),
  ),
}));

const failuresOf = ({ findings }) => findings.filter(({ message }) => message === RULE_FAILED);

test('a rule that throws says so, and the others go on', () => {
  const checker = legacy({ origin: { problems: 7 } })
    .server('hello')
    .check();
  expect(failuresOf(checker)).toMatchObject([{ rule: 'host-config', severity: 'info' }]);
  expect(checker.findings[0].rule).toBe('stray-stdout');
});

test('no message makes a rule throw', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(legacy, modern),
      fc.constantFrom(...METHODS),
      fields,
      value,
      (begin, method, one, other) => {
        const script = begin({ source: 'tap', transport: 'http' }).tools(other, {
          ...one,
          name: 'add',
          inputSchema: one,
          outputSchema: other,
        });
        script.call({ structuredContent: other }, one).call(one);
        script.request(method, one).reply({ result: one }).request(method).reply({ error: one });
        script.server({ method, params: one }).server({ id: other, method: other, params: other, result: other });
        expect(failuresOf(script.check())).toEqual([]);
      },
    ),
    { seed: 6, numRuns: 400 },
  );
});

test('a schema and a result nested 100,000 deep are survived', () => {
  const deep = `${'{"items":'.repeat(100_000)}{}${'}'.repeat(100_000)}`;
  const schema = `{"type":"object","default":${deep},"items":${deep}}`;
  const checker = legacy({ thorough: true })
    .request('tools/list')
    .server(
      `{"jsonrpc":"2.0","id":2,"result":{"tools":[{"name":"add","inputSchema":${schema},"outputSchema":${schema}}]}}`,
    )
    .request('tools/call', { name: 'add' })
    .server(`{"jsonrpc":"2.0","id":3,"result":{"content":[],"structuredContent":${deep}}}`)
    .check();
  expect(failuresOf(checker)).toEqual([]);
  expect(checker.findings).toContainEqual(expect.objectContaining({ rule: 'output-schema', severity: 'info' }));
});
