import type { AnswerToQuestion, OpenQuestion } from '@mcp-inspector/api';
import { type Json, JsonNode, stringify } from '@mcp-inspector/json';
import { type Draft, initialDraft, readDraft as textOfDraft } from '@mcp-inspector/schema';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { SampleButton } from '../chat/sample-button.tsx';
import { type Submission, ValueEditor } from '../form/value-editor.tsx';
import { ask } from '../proxy/link.ts';
import { readDraft, useDraft } from '../state/drafts.ts';
import { useSession } from '../state/session.ts';
import { useAttempt } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { isWebUrl } from '../ui/external-link.tsx';
import { Notice } from '../ui/notice.tsx';
import { SamplingRequest, samplingResult, samplingSchema } from './sampling.tsx';

const TITLES = {
  form: 'The server asks',
  url: 'The server asks you to open a page',
  sampling: "The server asks for a model's reply",
};

/** A question from the server, the same in every era. The call waits, with no timeout, until it is answered. */
export default function QuestionView({ question }: { question: OpenQuestion }): ReactElement {
  const { id: session } = useSession();
  const { id, kind } = question;
  const params = useMemo(() => JsonNode.parse(question.params), [question.params]);
  const schema: Json = useMemo(
    () => (kind === 'sampling' ? samplingSchema(params) : (params.get('requestedSchema')?.value() ?? {})),
    [kind, params],
  );
  const start = useMemo(() => initialDraft(schema, { withDefaults: true }), [schema]);
  const [draft = start, setDraft] = useDraft<Draft>(`question ${id}`);
  const [attempt, error] = useAttempt();
  const [submitted, setSubmitted] = useState<Submission>();
  const url = params.string('url') ?? '';
  const answer = (given: AnswerToQuestion): Promise<void> =>
    ask('questions/answer', { session, question: id, answer: given });

  function accept(): Promise<void> {
    if (kind === 'url') {
      open(url, '_blank', 'noopener,noreferrer');
      return answer({ action: 'accept', result: stringify({ action: 'accept' }) });
    }
    setSubmitted({ draft });
    const read = textOfDraft(schema, readDraft<Draft>(session, `question ${id}`) ?? start);
    if (!read.ok) throw new Error(`${read.path.join('.')}: ${read.message}`);
    const content = JsonNode.parse(read.text);
    return answer({
      action: 'accept',
      result: stringify(kind === 'sampling' ? samplingResult(content) : { action: 'accept', content: content.raw() }),
    });
  }

  return (
    <section aria-label="Question" className="border-b border-l-2 border-l-accent">
      <div className="space-y-1 px-3 py-2">
        <h3 className="font-medium text-accent text-sm">{TITLES[kind]}</h3>
        <p className="wrap-anywhere whitespace-pre-wrap">{params.string('message')}</p>
        {kind === 'url' && <UrlInFull url={url} />}
      </div>
      {kind === 'sampling' && <SamplingRequest params={params} />}
      {kind !== 'url' && <ValueEditor schema={schema} draft={draft} onChange={setDraft} submitted={submitted} />}
      {error && <Notice tone="error">{error}</Notice>}
      <div className="sticky bottom-0 flex flex-wrap gap-2 bg-surface px-3 py-2">
        <Button look="primary" disabled={kind === 'url' && !isWebUrl(url)} onClick={() => attempt(accept)}>
          Accept
        </Button>
        {kind === 'sampling' && <SampleButton question={id} attempt={attempt} />}
        <Button onClick={() => attempt(() => answer({ action: 'decline' }))}>Decline</Button>
        <Button onClick={() => attempt(() => answer({ action: 'cancel' }))}>Cancel</Button>
      </div>
    </section>
  );
}

function UrlInFull({ url }: { url: string }): ReactNode {
  return (
    <>
      <p className="wrap-anywhere rounded bg-panel p-2 font-mono text-sm">{url}</p>
      <p className="text-muted text-sm">
        {isWebUrl(url) ? (
          <>
            Accept opens <strong className="text-ink">{new URL(url).host}</strong> in a new tab.
          </>
        ) : (
          "This is not an http(s) URL, so it won't be opened."
        )}
      </p>
    </>
  );
}
