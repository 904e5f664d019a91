import type { Answer, Question } from '@mcp-inspector/client';
import type { JsonNode } from '@mcp-inspector/json';
import type { Log, Run } from '@mcp-inspector/log';
import type { Scrub } from './essence.ts';
import type { SavedAnswer } from './suite.ts';

const QUESTION_METHODS: unknown[] = ['elicitation/create', 'sampling/createMessage'];
const LONGEST_QUESTION = 200;

/** What a question says: its message, or the last thing that the model is to be told. */
export function questionText(params: JsonNode | undefined): string | undefined {
  const content = params?.items('messages').at(-1)?.get('content');
  return params?.string('message') ?? content?.string('text') ?? content?.string(0, 'text');
}

/** Long questions are saved by their start. It is cut after scrubbing, or the cut could leave half a secret. */
export const questionLabel = (text: string | undefined, scrub: Scrub): string | undefined =>
  text && scrub(text).slice(0, LONGEST_QUESTION);

function answerTo(request: JsonNode | undefined, kind: SavedAnswer['kind'], value?: JsonNode): SavedAnswer[] {
  const isAnswer = value?.kind === 'object' && QUESTION_METHODS.includes(request?.string('method'));
  return isAnswer ? [{ question: questionText(request?.get('params')), kind, value }] : [];
}

/** The answers that were given during a run: to the server's own requests, in input rounds, and through a task. */
export function answersIn(log: Log, run: Run): SavedAnswer[] {
  const { index } = log;
  const answers: SavedAnswer[] = [];
  let asked: JsonNode | undefined;
  for (let seq = run.seq; seq < (run.outcome ?? 0); seq++) {
    const outcome = index.outcome.get(seq);
    if (index.run.get(seq) !== run.seq || index.kind.get(seq) !== 'request' || outcome === undefined) continue;
    const request = log.message({ seq });
    // The last reply asks nothing, and may be large.
    const reply = outcome === run.outcome ? undefined : log.replyAt(outcome);
    if (index.dir.get(seq) === 'in') {
      const kind = reply?.get('error')?.kind === 'object' ? 'error' : 'result';
      answers.push(...answerTo(request, kind, reply?.get(kind)));
      continue;
    }
    for (const response of request?.get('params', 'inputResponses')?.children ?? []) {
      answers.push(...answerTo(asked?.get(String(response.key)), 'result', response));
    }
    asked = reply?.get('result', 'inputRequests') ?? asked;
  }
  return answers;
}

/**
 * Takes the answer to a question out of `left`: the one saved for that very text, or else the next of the right kind,
 * since a question may be reworded or name the time.
 */
export function takeAnswer(left: SavedAnswer[], kind: Question['kind'], label?: string): SavedAnswer | undefined {
  const fitting = left.filter((each) => each.kind === 'error' || !each.value.get('action') === (kind === 'sampling'));
  const answer = fitting.find(({ question }) => question === label) ?? fitting[0];
  return answer && left.splice(left.indexOf(answer), 1)[0];
}

export function toAnswer({ kind, value }: SavedAnswer): Answer {
  if (kind === 'result') return { result: value.raw() };
  return { error: { code: Number(value.get('code')?.text) || -1, message: value.string('message') ?? '' } };
}
