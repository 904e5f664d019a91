import { type Answer, type Ask, type Question, refusal } from '@mcp-inspector/client';
import { isObject, type Json, type JsonNode, parse } from '@mcp-inspector/json';
import { UsageError } from '@mcp-inspector/target';
import { askFields } from './fields.ts';
import { askChoice, askLine, canAsk } from './prompt.ts';
import { formatResult } from './result.ts';
import { harmless, oneLine, paint, printError, warn } from './style.ts';

/** Answers a server's questions with each `--answer` in turn, then at the terminal. In a script it declines the rest. */
export function terminalAsk(answerTexts: readonly string[]): Ask {
  const answers = answerTexts.map((text) => {
    try {
      return parse(text);
    } catch (error) {
      throw new UsageError(`--answer takes JSON. ${(error as Error).message}.`);
    }
  });
  let turn: Promise<unknown> = Promise.resolve();
  return (question) => {
    const given = answers.shift();
    if (given !== undefined) return Promise.resolve(answerWith(question, given));
    // The terminal takes one question at a time.
    const answer = turn.then(() => (canAsk() ? askUser(question) : decline(question)));
    turn = answer;
    return answer;
  };
}

/** A whole result is sent as it is. Anything else is the form's content, or the text that the model would write. */
function answerWith({ kind, params }: Pick<Question, 'kind' | 'params'>, given: Json): Answer {
  if (given === 'decline' || given === 'cancel') return refusal(kind, given);
  if (kind === 'sampling')
    return {
      result:
        isObject(given) && 'role' in given ? given : sampled(isObject(given) ? given : { type: 'text', text: given }),
    };
  const isResult = isObject(given) && ['accept', 'decline', 'cancel'].includes(given.action as string);
  return {
    result: isResult
      ? given
      : kind === 'url'
        ? { action: 'accept' }
        : { action: 'accept', content: withDefaults(params, given) },
  };
}

/** As in the form, a field that is left alone has its default. */
function withDefaults(params: JsonNode, given: Json): Json {
  const fields = params.get('requestedSchema', 'properties')?.children ?? [];
  const defaults = fields.flatMap((field) => (field.get('default') ? [[field.key, field.get('default')?.raw()]] : []));
  return isObject(given) ? { ...Object.fromEntries(defaults), ...given } : given;
}

const sampled = (content: Json): Json => ({
  role: 'assistant',
  content,
  model: 'mcp-inspector',
  stopReason: 'endTurn',
});

function decline({ kind, params }: Question): Answer {
  const asked =
    kind === 'sampling'
      ? "for a model's reply"
      : `"${[params.string('message'), params.string('url')].join(' ').trim()}"`;
  warn(
    `The server asked ${asked}. It was declined, since there is no terminal to ask at. Give an answer with --answer JSON.`,
  );
  return refusal(kind, 'decline');
}

export function printSamplingRequest(params: JsonNode): void {
  const title = paint(process.stderr).bold("The server asks for a model's reply.");
  printError(`${title}\n${harmless(params.string('systemPrompt') ?? '')}\n${formatResult(params)}`);
}

async function askUser({ kind, params, signal }: Question): Promise<Answer> {
  const { bold } = paint(process.stderr);
  if (kind === 'sampling') {
    printSamplingRequest(params);
    const text = await askLine('Your reply (empty to decline): ', { signal });
    return text ? answerWith({ kind, params }, { type: 'text', text }) : refusal(kind, 'decline');
  }
  printError(`${bold('The server asks:')} ${harmless(params.string('message') ?? '')}`);
  if (kind === 'url') printError(`Open this URL yourself, if you trust it: ${oneLine(params.string('url') ?? '')}`);
  const choice = await askChoice(
    'Accept, decline or cancel? [A/d/c] ',
    ['accept', 'yes', 'decline', 'no', 'cancel'],
    signal,
  );
  if (choice === undefined || choice === 'cancel') return refusal(kind, 'cancel');
  if (choice === 'decline' || choice === 'no') return refusal(kind, 'decline');
  const content = kind === 'url' ? {} : await askFields(params.get('requestedSchema'), signal);
  return content
    ? { result: kind === 'url' ? { action: 'accept' } : { action: 'accept', content } }
    : refusal(kind, 'cancel');
}
