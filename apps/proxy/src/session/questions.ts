import type { AnswerToQuestion, OpenQuestion } from '@mcp-inspector/api';
import { type Answer, type Ask, type Question, refusal } from '@mcp-inspector/client';
import { JsonNode } from '@mcp-inspector/json';
import { UsageError } from '@mcp-inspector/target';
import type { Session } from './session.ts';

interface Waiting {
  question: OpenQuestion;
  /** Aborts when the server no longer wants the answer. */
  signal: AbortSignal;
  resolve(answer: Answer): void;
}

/** A server's questions, held here until some page answers them, so that a reload loses none. */
export class Questions {
  private readonly waiting = new Map<number, Waiting>();
  /** Unique across launches, since the page keeps a half-typed answer under this id. */
  private lastId = Date.now();

  /** Answers in the user's place, where it can: a saved call brings its own answers. */
  standIn: ((question: Question) => Answer | undefined) | undefined;

  constructor(private readonly session: Session) {}

  get open(): OpenQuestion[] {
    return [...this.waiting.values()].map(({ question }) => question);
  }

  readonly ask: Ask = async (question) => this.standIn?.(question) ?? this.askUser(question);

  private readonly askUser: Ask = ({ kind, params, seq, signal }) =>
    new Promise((settle) => {
      const { index } = this.session.log;
      const id = ++this.lastId;
      const withdraw = (): void => resolve(refusal(kind, 'cancel'));
      const resolve = (answer: Answer): void => {
        signal.removeEventListener('abort', withdraw);
        this.waiting.delete(id);
        this.session.preferences.setDraft(`question ${id}`, undefined);
        this.session.changed();
        settle(answer);
      };
      this.waiting.set(id, {
        question: { id, kind, params: params.text, run: index.run.get(index.rowOf(seq)) },
        signal,
        resolve,
      });
      signal.addEventListener('abort', withdraw);
      if (signal.aborted) withdraw();
      this.session.changed();
    });

  find(id: number): Waiting {
    const waiting = this.waiting.get(id);
    if (!waiting) throw new UsageError('The server no longer waits for this answer.');
    return waiting;
  }

  answer(id: number, answer: AnswerToQuestion): void {
    const waiting = this.find(id);
    waiting.resolve(
      answer.action === 'accept'
        ? { result: JsonNode.parse(answer.result).raw() }
        : refusal(waiting.question.kind, answer.action),
    );
  }
}
