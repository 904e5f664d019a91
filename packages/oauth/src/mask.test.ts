import { expect, test } from 'vitest';
import { maskCredentials } from './mask.ts';

test.each([
  [
    'grant_type=refresh_token&refresh_token=a%2Fb&client_id=c',
    'grant_type=refresh_token&refresh_token=***&client_id=c',
  ],
  ['code=a&code_verifier=b&client_assertion=c', 'code=***&code_verifier=***&client_assertion=***'],
  ['{"access_token": "a\\"b", "token_type": "Bearer"}', '{"access_token": "***", "token_type": "Bearer"}'],
  ['{"data":{"accessToken":"a"},"client_secret":"cut off', '{"data":{"accessToken":"***"},"client_secret":"***"'],
  ["{'id_token': 'a'}", `{'id_token': "***"}`],
  ['{"error_description":"open-sesame is wrong"}', '{"error_description":"*** is wrong"}'],
  ['0123456789abcdef0123456789\n', '***'],
  ['bad: eyJa.b.c', 'bad: ***'],
  ['{"resource":"https://a.example/?key=k","b":1}', '{"resource":"https://a.example/?key=***","b":1}'],
])('%s', (text, masked) => {
  expect(maskCredentials(text, ['open-sesame'])).toBe(masked);
});

test('what is no credential stays as it is', () => {
  const text = '{"iss":"https://a.example","email":"a@b.example","token_endpoint_auth_method":"none","code":"E1"}';
  expect(maskCredentials(text, [])).toBe(text);
});
