import { stringify } from '@mcp-inspector/json';
import { type Log, now } from '@mcp-inspector/log';
import { plural, UsageError } from '@mcp-inspector/target';
import {
  type Block,
  type ModelRequest,
  type Provider,
  type ReplyBlock,
  type Streaming,
  textOf,
  toolUsesOf,
} from './model.ts';
import { droppedStream, explain } from './providers/failure.ts';
import { type Access, isUsable, PROVIDERS } from './providers/index.ts';
import type { TimedReply } from './steps.ts';
import { offeredNames } from './tool-names.ts';

/** The libraries insist on a key, which a local server ignores. */
const NO_KEY = 'none';

export function checkAccess(access: Access): void {
  const { keyVariable, urlVariable } = PROVIDERS[access.provider];
  if (!isUsable(access))
    throw new UsageError(
      `There is no key for ${access.provider}. Set ${keyVariable}, or ${urlVariable} for a server that needs none.`,
    );
  if (!/^https?:\/\//i.test(access.url) || !URL.canParse(access.url))
    throw new UsageError(
      `The address of ${access.provider} is no URL. Write it like ${PROVIDERS[access.provider].url}.`,
    );
  if (/[^!-~]/.test(access.key ?? ''))
    throw new UsageError(`The key for ${access.provider} holds a space or an unusual character. Copy it again.`);
}

async function connect(access: Access): Promise<Provider> {
  checkAccess(access);
  return (await PROVIDERS[access.provider].load()).connect(access.url, access.key ?? NO_KEY);
}

export async function listModels(access: Access): Promise<string[]> {
  const provider = await connect(access);
  return provider.listModels().catch((error: unknown) => Promise.reject(explain(error, access)));
}

/** One model, whose requests and replies go in the log. */
export class ModelClient {
  constructor(
    private readonly access: Access,
    private readonly model: string,
    private readonly log: Log,
  ) {
    checkAccess(access);
    log.keyMask.learn(access.key);
  }

  get name(): string {
    return `${this.access.provider}/${this.model}`;
  }

  /** Throws a `ModelFailure`. Tools go by the server's names on both sides of this. */
  async ask(request: ModelRequest, streaming: Streaming, purpose: 'chat' | 'sampling'): Promise<TimedReply> {
    const provider = await connect(this.access);
    const used = request.messages.flatMap(({ content }) => toolUsesOf(content));
    const offered = offeredNames([...request.tools, ...used].map(({ name }) => name));
    const body = stringify(
      provider.bodyOf(this.model, {
        ...request,
        tools: request.tools.map((tool) => ({ ...tool, name: offered.get(tool.name) as string })),
        messages: request.messages.map(({ role, content }) => ({ role, content: renamed(content, offered) })),
      }),
    );
    const [asked, answered] = purpose === 'chat' ? (['request', 'reply'] as const) : (['sampling', 'sampled'] as const);
    const sizes = [plural(request.messages.length, 'message'), plural(request.tools.length, 'tool')];
    this.log.append({ kind: 'model', step: asked, dir: 'out', summary: [this.name, ...sizes].join(' · '), text: body });

    const started = now();
    const streamed = await provider
      .stream(body, streaming)
      .catch((error: unknown) => Promise.reject(explain(error, this.access)));
    if (!streamed) throw droppedStream();
    const own = new Map([...offered].map(([name, alias]) => [alias, name]));
    // A key that the provider quotes would go on to the server, in a tool's arguments or as a sampling result.
    const content: ReplyBlock[] = JSON.parse(this.log.keyMask.scrub(JSON.stringify(streamed.content)));
    const reply = { ...streamed, content: renamed(content, own), durationMs: Math.round(now() - started) };
    this.log.append({
      kind: 'model',
      step: answered,
      dir: 'in',
      summary: summaryOf(reply),
      text: JSON.stringify(reply),
    });
    return reply;
  }
}

function renamed<Each extends Block>(content: Each[], names: Map<string, string>): Each[] {
  return content.map((block) =>
    block.type === 'tool_use' ? { ...block, name: names.get(block.name) ?? block.name } : block,
  );
}

function summaryOf({ content, usage: { input, output }, durationMs }: TimedReply): string {
  const tokens = input === undefined ? [] : [`${input} tokens in, ${output ?? '?'} out`];
  const wanted = toolUsesOf(content).map(({ name }) => name);
  const gist = wanted.length > 0 ? `asks for ${wanted.join(', ')}` : textOf(content);
  return [...tokens, `${durationMs} ms`, gist.slice(0, 200)].join(' · ');
}
