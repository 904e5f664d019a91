import { JsonNode } from '@mcp-inspector/json';
import { describe, expect, test } from 'vitest';
import { policyOf, readCsp } from './policy.ts';
import { readAppResource } from './resource.ts';

const uri = 'ui://a';
const mimeType = 'text/html;profile=mcp-app';
const node = (value) => value && JsonNode.parse(JSON.stringify(value));
const read = (content, { listed, tool } = {}) =>
  readAppResource({
    uri,
    result: node({ contents: content ? [content] : [] }),
    listed: node(listed),
    tool: node(tool),
  });

describe('domains', () => {
  test.each([
    'https://a.example',
    'https://*.a.example',
    'wss://a.example:8443',
    'http://localhost:*',
    'a.example/v1/',
  ])('%s is kept', (domain) =>
    expect(readCsp({ connectDomains: [domain] })).toEqual({ csp: { connectDomains: [domain] }, warnings: [] }),
  );

  test.each([
    'https://a.example; script-src *',
    'https://a.example/;sandbox',
    'https://a.example,default-src',
    'https://a.example https://b.example',
    'https://a.example\n',
    'https://a.example\r\nSet-Cookie: a=b',
    "'unsafe-eval'",
    'https://bücher.example',
    '*',
    'https:',
    'data:',
    '',
    7,
  ])('%j changes nothing in the policy', (domain) => {
    const { csp, warnings } = readCsp({ connectDomains: [domain], resourceDomains: [domain] });
    expect(policyOf(csp)).toBe(policyOf({}));
    expect(warnings[0]).toContain(`connectDomains: ${JSON.stringify(domain)}`);
  });

  test('a misspelt or mistyped field is pointed out', () => {
    expect(readCsp({ connect_domains: [], frameDomains: 'https://a.example', baseUriDomains: null }).warnings).toEqual([
      expect.stringContaining('connect_domains is ignored. The fields are connectDomains'),
      expect.stringContaining('frameDomains is ignored. Make it an array'),
    ]);
  });
});

describe('a resource', () => {
  const declaring = (domain) => ({ _meta: { ui: { csp: { frameDomains: [domain] } } } });

  test('may hold its HTML as base64', () => {
    expect(read({ mimeType, blob: Buffer.from('<p>é').toString('base64') }).html).toBe('<p>é');
  });

  test("takes its listing's declaration only if it has none itself, and never the tool's", () => {
    const [content, listed] = [{ mimeType, text: '<p>' }, declaring('listed.example')];
    expect(read(content, { listed }).csp).toEqual({ frameDomains: ['listed.example'] });
    expect(read({ ...content, ...declaring('own.example') }, { listed }).csp).toEqual({
      frameDomains: ['own.example'],
    });
    const { csp, warnings } = read(content, { tool: declaring('tool.example') });
    expect([csp, warnings]).toEqual([{}, [expect.stringContaining("The tool's _meta.ui.csp is ignored")]]);
  });

  test.each([
    [undefined, 'has no "contents"'],
    [{ text: '<p>' }, 'has no mimeType'],
    [{ mimeType }, 'is empty'],
  ])('%j is refused', (content, why) => expect(() => read(content)).toThrow(why));
});
