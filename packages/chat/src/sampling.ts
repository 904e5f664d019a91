import type { Answer } from '@mcp-inspector/client';
import { asNumber, type Json, type JsonNode } from '@mcp-inspector/json';
import { argumentsInHistory, fromMessage } from './content.ts';
import { isCutShort, type ModelReply, textOf, toolOf, toolUsesOf } from './model.ts';
import type { ModelClient } from './model-client.ts';

const TOOL_CHOICES = ['auto', 'required', 'none'] as const;

/** Has the model answer a server's sampling request. Its temperature is left out: many models refuse one. */
export async function sample(model: ModelClient, params: JsonNode, signal: AbortSignal): Promise<Answer> {
  const stopSequences = params.items('stopSequences').flatMap((each) => each.string() ?? []);
  const request = {
    system: params.string('systemPrompt') ?? '',
    messages: params.items('messages').map(fromMessage),
    tools: params.items('tools').map(toolOf),
    toolChoice: TOOL_CHOICES.find((mode) => mode === params.string('toolChoice', 'mode')),
    maxTokens: asNumber(params.get('maxTokens')?.value()),
    stopSequences: stopSequences.length > 0 ? stopSequences : undefined,
  };
  return { result: resultOf(await model.ask(request, { signal, onText: () => {} }, 'sampling'), model.name) };
}

function resultOf(reply: ModelReply, asked: string): Json {
  const said = { type: 'text', text: textOf(reply.content) };
  const uses = toolUsesOf(reply.content).map((use) => ({
    type: 'tool_use',
    id: use.id,
    name: use.name,
    input: argumentsInHistory(use),
  }));
  const ending = isCutShort(reply) ? 'maxTokens' : reply.stopReason === 'stop_sequence' ? 'stopSequence' : 'endTurn';
  return {
    role: 'assistant',
    content: uses.length > 0 ? [...(said.text ? [said] : []), ...uses] : said,
    model: reply.model || asked,
    stopReason: uses.length > 0 ? 'toolUse' : ending,
  };
}
