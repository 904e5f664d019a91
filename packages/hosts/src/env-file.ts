import { UsageError } from '@mcp-inspector/target';
import { readUserFile } from './text-file.ts';

/** The variables of a `.env` file. Nothing in a value is expanded. */
export async function readEnvFile(path: string): Promise<Record<string, string>> {
  // On Node 20, util.parseEnv takes an indented comment for a variable and glues a stray line to the next name.
  const [text, { parse }] = await Promise.all([readUserFile(path), import('dotenv')]);
  if (text === undefined) throw new UsageError(`There is no file ${path} to read variables from.`);
  return parse(text);
}
