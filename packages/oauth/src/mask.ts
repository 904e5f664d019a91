import { scrubber } from '@mcp-inspector/log';
import { MASK, maskUrl } from '@mcp-inspector/target';

const SECRET = 'token|secret|assertion|verifier|password';
const MEMBER = new RegExp(`((?:${SECRET})["']\\s*:\\s*)(?:"(?:[^"\\\\]|\\\\.)*"?|'[^']*'?)`, 'gi');
const PARAMETER = new RegExp(`((?:${SECRET}|\\bcode|\\bstate)=)[^&\\s"'\\\\]+`, 'gi');
const WEB_URL = /https?:\/\/[^\s"'\\]+/g;
const JWT = /(?<![\w-])eyJ[\w-]+\.[\w-]+\.[\w-]*/g;
const BARE_TOKEN = /^\s*[\w.~+/-]{20,}=*\s*$/;

/**
 * Masks the credentials in a URL, form or JSON text, and changes nothing else. It goes by patterns, since the reply of
 * a broken server need not parse, and may name its token as it likes. `known` are secrets that the text may echo.
 */
export function maskCredentials(text: string, known: Iterable<string>): string {
  if (BARE_TOKEN.test(text)) return MASK;
  return scrubber([...known])(text)
    .replace(WEB_URL, (url) => maskUrl(url))
    .replace(MEMBER, `$1"${MASK}"`)
    .replace(PARAMETER, `$1${MASK}`)
    .replace(JWT, MASK);
}
