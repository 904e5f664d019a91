import type { Json, JsonNode } from '@mcp-inspector/json';
import type { ReactElement } from 'react';
import { Facts } from '../ui/facts.tsx';
import { Message } from './content.tsx';

/** The form in which the user plays the model: a text and, if tools are offered, calls of them. */
export function samplingSchema(params: JsonNode): Json {
  const calls = params.items('tools').map((tool) => {
    const name = tool.string('name') ?? '';
    return {
      title: name,
      type: 'object',
      required: ['name', 'input'],
      properties: { name: { const: name }, input: tool.get('inputSchema')?.value() ?? { type: 'object' } },
    };
  });
  return {
    type: 'object',
    required: ['text'],
    properties: {
      text: { type: 'string', contentMediaType: 'text/plain', description: 'What the model replies' },
      ...(calls.length > 0 && {
        toolCalls: { type: 'array', description: 'The tools that the model asks to use', items: { oneOf: calls } },
      }),
    },
  };
}

export function samplingResult(filled: JsonNode): object {
  const text = { type: 'text', text: filled.string('text') ?? '' };
  const uses = filled.items('toolCalls').map((call) => ({
    type: 'tool_use',
    id: `call_${Date.now()}_${call.key}`,
    name: call.string('name'),
    input: call.get('input')?.raw() ?? {},
  }));
  const content = uses.length > 0 ? [...(text.text ? [text] : []), ...uses] : text;
  return { role: 'assistant', content, model: 'mcp-inspector', stopReason: uses.length > 0 ? 'toolUse' : 'endTurn' };
}

export function SamplingRequest({ params }: { params: JsonNode }): ReactElement {
  const names = (list: readonly JsonNode[]): string | undefined =>
    list.map((each) => each.string('name')).join(', ') || undefined;
  return (
    <div className="divide-y border-b">
      <div className="px-3 pb-2">
        <Facts
          facts={[
            ['System prompt', params.string('systemPrompt')],
            ['Most tokens', params.get('maxTokens')?.text],
            ['Model hints', names(params.items('modelPreferences', 'hints'))],
            ['Tools', names(params.items('tools'))],
            ['Tool choice', params.string('toolChoice', 'mode')],
          ]}
        />
      </div>
      {params.items('messages').map((message) => (
        <Message key={message.key} node={message} />
      ))}
    </div>
  );
}
