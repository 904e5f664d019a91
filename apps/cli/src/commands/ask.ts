import { DEFAULT_MAX_STEPS } from '@mcp-inspector/chat';
import { UsageError } from '@mcp-inspector/target';
import { InvalidArgumentError } from 'commander';
import { type AskOptions, askModel } from '../chat/ask-model.ts';
import { type Define, examples, repeated } from '../command.ts';
import { withOneShotOptions } from '../one-shot.ts';
import { serverFrom, takeUrl } from '../target-options.ts';

function stepsFrom(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

export const define: Define = (command, serverWords) =>
  withOneShotOptions(
    command
      .option('--model <provider/name>', 'anthropic/NAME, or openai/NAME (also for Ollama and llama.cpp)')
      .option('--allow <tool>', 'run this tool without asking', repeated)
      .option('--allow-sampling', "let the model answer the server's sampling requests")
      .option('--tool <tool>', 'offer only this tool', repeated)
      .option('--system <text>', "the system prompt, before the server's instructions")
      .option('--attach <uri>', 'attach a resource', repeated)
      .option('--prompt <name>', "start from one of the server's prompts")
      .option('--prompt-arg <key=value>', 'an argument of that prompt', repeated)
      .option('--max-steps <count>', 'the most requests to the model', stepsFrom, DEFAULT_MAX_STEPS)
      .option('--json', 'print the answer, the calls and the token usage as JSON'),
  )
    .usage('QUESTION --model PROVIDER/NAME [options] TARGET')
    .argument('<question>')
    .argument('[operands...]')
    .addHelpText(
      'after',
      examples(
        'ask "Which plants need water?" --model anthropic/claude-haiku-4-5 -- node server.js',
        'ask "Add 2 and 3" --model openai/qwen3 --allow add --json http://localhost:8000/mcp',
      ),
    )
    .action(async (question: string, operands: string[], options: AskOptions) => {
      const url = takeUrl(operands, options, serverWords);
      if (operands.length > 0)
        throw new UsageError('Put the question in quotes, and "--" before the server\'s command.');
      await askModel(question, await serverFrom(options, url ? [url] : serverWords), options);
    });
