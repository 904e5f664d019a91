import { JsonNode, JsonSyntaxError } from '@mcp-inspector/json';
import { useMemo } from 'react';
import { type Loaded, useAsync } from './use-async.ts';

const LONGEST_TASK_MS = 12;
/** Shorter text is parsed while rendering, which spares a frame. */
const PARSED_AT_ONCE = 200_000;

/** Makes a function to await in a long loop. It lets the browser paint and take input when it is time. */
function breather(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < LONGEST_TASK_MS) return;
    await new Promise((resume) => {
      // Unlike a timer, a message is not delayed in a hidden tab or by nesting.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    since = performance.now();
  };
}

export async function parseBytes(bytes: Uint8Array): Promise<JsonNode> {
  const breathe = breather();
  const text = new TextDecoder().decode(bytes);
  await breathe();
  const node = await JsonNode.parseInSlices(text, breathe);
  await breathe();
  return node;
}

/** Parses text of any size without freezing the page. It has an `error` if the text is not JSON. */
export function useJson(text: string | undefined): Loaded<JsonNode> {
  const isShort = text !== undefined && text.length <= PARSED_AT_ONCE;
  const short = useMemo(() => (isShort ? parseNow(text) : undefined), [isShort, text]);
  const long = useAsync(
    () => (text === undefined || isShort ? undefined : JsonNode.parseInSlices(text, breather())),
    [text],
  );
  return short ?? long;
}

function parseNow(text: string): Loaded<JsonNode> {
  try {
    return { value: JsonNode.parse(text) };
  } catch (error) {
    if (error instanceof JsonSyntaxError) return { error: error.message };
    throw error;
  }
}
