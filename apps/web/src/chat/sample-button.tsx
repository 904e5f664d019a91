import { type ReactElement, useTransition } from 'react';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { useSession } from '../state/session.ts';
import { Button } from '../ui/button.tsx';

/** Lets the chat's model answer a sampling request. */
export function SampleButton({
  question,
  attempt,
}: {
  question: number;
  attempt(work: () => unknown): Promise<void>;
}): ReactElement {
  const { id: session } = useSession();
  const model = useQuery('models/state', { session })?.model;
  const [isAsking, whileAsking] = useTransition();
  return (
    <Button
      title={
        model ? `Send the request to ${model}, and its reply to the server` : 'Choose a model in the Chat tab first'
      }
      disabled={!model || isAsking}
      onClick={() => whileAsking(() => attempt(() => ask('chat/sample', { session, question })))}
    >
      {isAsking ? 'The model is answering…' : 'Let the model answer'}
    </Button>
  );
}
