import { UsageError } from '@mcp-inspector/target';

export function originsFrom(given: readonly string[]): string[] {
  const origins = given.map((origin) => origin.trim()).filter(Boolean);
  const notAnOrigin = origins.find((origin) => !/^https?:\/\//.test(origin) || !URL.canParse(origin));
  if (notAnOrigin) throw new UsageError(`"${notAnOrigin}" is not an origin. Write it as http://NAME:PORT.`);
  return origins;
}
