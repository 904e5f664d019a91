/** A shorter value turns up by chance, and blanking every `1` or `on` would wreck the text. */
const SHORTEST_SECRET = 4;
/** A shorter one counts only as a whole word. */
export const SHORTEST_EMBEDDED_SECRET = 8;
/** What a switch such as `USE_AUTH` is set to. */
const SETTING = /^(?:true|false|none|null)$/i;
/** Each level of JSON in a JSON string doubles an escape's backslashes. */
const BACKSLASHES = '\\\\{1,32}';

/** The forms in which a secret may stand in a text. */
export function spellingsOf(secret: string): string[] {
  return secret.length >= SHORTEST_SECRET && !SETTING.test(secret) ? [...new Set(encodingsOf(secret))] : [];
}

function encodingsOf(secret: string): string[] {
  const bytes = new TextEncoder().encode(secret);
  const percentEncoded = encodeURIComponent(new TextDecoder().decode(bytes));
  const formEncoded = new URLSearchParams({ '': secret }).toString().slice(1);
  const lines = secret.split(/\r?\n/).filter((line) => line.length >= 2 * SHORTEST_EMBEDDED_SECRET);
  const base64 = base64Of(bytes);
  const base64url = base64.map((each) => each.replaceAll('+', '-').replaceAll('/', '_'));
  return [secret, percentEncoded, formEncoded, ...base64, ...base64url, ...lines];
}

/** Alone, and inside longer data: there it has three spellings, whose first and last digits depend on its neighbours. */
function base64Of(bytes: Uint8Array): string[] {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  const inner = [0, 1, 2].map((lead) =>
    btoa(' '.repeat(lead) + binary).slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + binary.length) * 4) / 3)),
  );
  return [btoa(binary).replace(/=+$/, ''), ...inner.filter(({ length }) => length >= SHORTEST_EMBEDDED_SECRET)];
}

/** The source of a regular expression for a spelling, whichever of its signs a JSON encoder has escaped. */
export function patternOf(spelling: string): string {
  return spelling.replace(/[^\w-]/g, (sign) => {
    const hex = sign.charCodeAt(0).toString(16).padStart(4, '0');
    const short = sign === '/' ? sign : /^"\\(.)"$/.exec(JSON.stringify(sign))?.[1]?.replace('\\', '\\\\');
    const escapes = [`u${hex}`, `u${hex.toUpperCase()}`, ...(short ? [short] : [])];
    return `(?:\\u${hex}|${BACKSLASHES}(?:${escapes.join('|')}))`;
  });
}

/** Undoes the escapes that `patternOf` leaves out for speed, since encoders don't use them. The result is for searching only. */
export function withPlainLetters(text: string): string {
  if (!text.includes('\\u00')) return text;
  return text.replace(/\\{1,32}u00(2d|3\d|[46][1-9a-f]|[57][\da]|5f)/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}
