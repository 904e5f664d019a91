import { access, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type JsonNode, stringify } from '@mcp-inspector/json';
import { UsageError } from '@mcp-inspector/target';
import { prettyJson } from '../terminal/result.ts';
import { harmless, print } from '../terminal/style.ts';

export interface OutputOptions {
  method: string;
  format?: 'text' | 'json';
  output?: string;
  outputFormat?: 'json' | 'raw';
}

/** Refuses before the call is made, so that no tool runs whose result has nowhere to go. */
export async function checkOutput({ method, output, outputFormat }: OutputOptions): Promise<void> {
  if (outputFormat && !output) throw new UsageError('--output-format needs --output FILE.');
  if (outputFormat === 'raw' && method !== 'tools/call' && method !== 'resources/read')
    throw new UsageError('--output-format raw needs --method tools/call or resources/read.');
  if (!output) return;
  await access(dirname(output)).catch(() => {
    throw new UsageError(`--output needs the folder ${dirname(output)}, which does not exist.`);
  });
}

/** Prints the result, or writes it to the `--output` file. */
export async function deliver(result: JsonNode, { format, output, outputFormat }: OutputOptions): Promise<void> {
  if (!output) return print(format === 'json' ? harmless(stringify({ result: result.raw() })) : prettyJson(result));
  const bytes = outputFormat === 'raw' ? payloadOf(result) : Buffer.from(`${prettyJson(result)}\n`);
  if (!bytes) {
    print(prettyJson(result));
    throw new UsageError('--output-format raw needs text or one binary block, so the result went to stdout instead.');
  }
  await writeFile(output, bytes);
  if (format === 'json')
    print(stringify({ output: { path: output, format: outputFormat ?? 'json', bytes: bytes.length } }));
}

/** All the text in a result or, if it has none, the bytes of its only binary block. */
function payloadOf(result: JsonNode): Buffer | undefined {
  const blocks = [...result.items('content'), ...result.items('contents')].map((each) => each.get('resource') ?? each);
  const texts = blocks.flatMap((block) => block.string('text') ?? []);
  if (texts.length > 0) return Buffer.from(texts.join('\n'));
  const [only, ...others] = blocks.flatMap((block) => block.string('data') ?? block.string('blob') ?? []);
  return only !== undefined && others.length === 0 ? Buffer.from(only, 'base64') : undefined;
}
