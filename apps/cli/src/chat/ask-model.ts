import {
  accessFromEnvironment,
  checkAccess,
  ModelClient,
  ModelFailure,
  offeredNames,
  splitModelName,
  Transcript,
  Turn,
} from '@mcp-inspector/chat';
import type { Ask } from '@mcp-inspector/client';
import type { Call } from '@mcp-inspector/log';
import { type Server, UsageError } from '@mcp-inspector/target';
import { argumentsFrom, findItem, notListed, pairFrom, resultOfList, schemaOf } from '../calling.ts';
import { CommandFailure, type FailureCode } from '../failure.ts';
import { type OneShot, type OneShotOptions, withServer } from '../one-shot.ts';
import { terminalAsk } from '../terminal/questions.ts';
import { warn } from '../terminal/style.ts';
import { approver, samplingBy } from './approval.ts';
import { Narrator } from './narrator.ts';

export interface AskOptions extends OneShotOptions {
  model?: string;
  allow?: string[];
  allowSampling?: boolean;
  tool?: string[];
  system?: string;
  attach?: string[];
  prompt?: string;
  promptArg?: string[];
  maxSteps: number;
  json?: boolean;
}

const FAILURE_CODES: Record<ModelFailure['kind'], FailureCode> = {
  key: 'auth_required',
  rate: 'rate_limited',
  unreachable: 'unreachable',
  other: 'error',
};

export async function askModel(question: string, server: Server, options: AskOptions): Promise<void> {
  if (options.model === undefined) throw new UsageError('Name a model: --model anthropic/NAME or --model openai/NAME.');
  if (options.promptArg && !options.prompt) throw new UsageError('--prompt-arg needs --prompt.');
  const [provider, name] = splitModelName(options.model);
  const access = accessFromEnvironment(provider);
  checkAccess(access);
  const askUser = terminalAsk(options.answer ?? []);
  let ask: Ask = askUser;

  async function converse(shot: OneShot): Promise<void> {
    const { connection, log, signal } = shot;
    const model = new ModelClient(access, name, log);
    ask = samplingBy(model, options.allowSampling ?? false, askUser);
    await checkTools(shot, options);
    const narrator = new Narrator(log, options);
    const turn = new Turn(connection, new Transcript(log), {
      model,
      system: options.system ?? '',
      offers: (tool) => options.tool?.includes(tool) ?? true,
      maxSteps: options.maxSteps,
      decide: approver(options.allow ?? [], signal),
      onText: (piece) => narrator.stream(piece),
      signal,
    });
    try {
      await turn.say(question, await attachmentsOf(shot, options));
      narrator.finish(await turn.answer());
    } catch (error) {
      if (signal.aborted) throw new CommandFailure('interrupted', 'Stopped by the user.');
      throw error instanceof ModelFailure ? new CommandFailure(FAILURE_CODES[error.kind], error.message) : error;
    }
  }
  await withServer(server, options, converse, (asked) => ask(asked));
}

async function checkTools(shot: OneShot, { allow = [], tool = [] }: AskOptions): Promise<void> {
  if (shot.client.declares('tools')) await resultOfList(shot, 'tools');
  const offered = offeredNames(shot.log.items('tools').flatMap(({ key }) => key ?? []));
  const unknown = [...allow, ...tool].find((name) => !offered.has(name));
  if (unknown !== undefined) throw notListed('tools', unknown, [...offered.keys()]);
  for (const [name, alias] of offered) {
    if (name !== alias) warn(`Providers refuse the tool name ${name}, so the model sees it as ${alias}.`);
  }
}

async function attachmentsOf(shot: OneShot, { attach = [], prompt, promptArg = [] }: AskOptions): Promise<Call[]> {
  const reads = attach.map((subject): Call => ({ method: 'resources/read', subject }));
  if (prompt === undefined) return reads;
  const schema = await schemaOf(await findItem(shot, 'prompts', prompt));
  return [
    { method: 'prompts/get', subject: prompt, arguments: await argumentsFrom(schema, promptArg.map(pairFrom)) },
    ...reads,
  ];
}
