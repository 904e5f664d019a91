import { type Decision, type ModelClient, readArguments, sample, type ToolUse } from '@mcp-inspector/chat';
import { type Ask, refusal } from '@mcp-inspector/client';
import { askChoice, askLine, canAsk } from '../terminal/prompt.ts';
import { printSamplingRequest } from '../terminal/questions.ts';
import { oneLine, warn } from '../terminal/style.ts';

/** Decides on each tool call: by `--allow`, else at the terminal. In a script the rest are denied. */
export function approver(allow: readonly string[], signal: AbortSignal): (use: ToolUse) => Promise<Decision> {
  const allowed = new Set(allow);
  return async ({ name, arguments: given }) => {
    if (allowed.has(name)) return { approved: true };
    if (!canAsk()) {
      warn(`${oneLine(name)} was denied, since there is no terminal to ask at. Let it run with --allow.`);
      return { approved: false };
    }
    // Of several calls of one tool, only the arguments tell which one this is.
    const label = `Run ${oneLine(name)} ${oneLine(given)}? yes, edit, always or no [y/e/a/N] `;
    const choice = await askChoice(label, ['no', 'deny', 'yes', 'edit', 'always'], signal);
    if (choice === 'always') allowed.add(name);
    return choice === 'edit'
      ? askForArguments(oneLine(given), signal)
      : { approved: choice === 'yes' || choice === 'always' };
  };
}

async function askForArguments(given: string, signal: AbortSignal): Promise<Decision> {
  for (let typed: string | undefined = given; ; ) {
    typed = await askLine('Arguments as JSON (empty to deny): ', { signal, initial: typed });
    if (!typed) return { approved: false };
    const read = readArguments(typed);
    if (typeof read !== 'string') return { approved: true, arguments: typed };
    warn(read);
  }
}

/** Lets the model answer a server's sampling request, if the user agrees. Any other question goes to `askUser`. */
export function samplingBy(model: ModelClient, isAllowed: boolean, askUser: Ask): Ask {
  return async (question) => {
    const { kind, params, signal } = question;
    if (kind !== 'sampling' || !(isAllowed || canAsk())) return askUser(question);
    if (!isAllowed) {
      printSamplingRequest(params);
      const choice = await askChoice(`Let ${model.name} answer? [y/N] `, ['no', 'yes'], signal);
      if (choice !== 'yes') return refusal(kind, 'decline');
    }
    return sample(model, params, signal).catch((error: Error) => {
      warn(error.message);
      return { error: { code: -32603, message: "The client's model failed." } };
    });
  };
}
