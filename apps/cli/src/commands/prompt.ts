import { type Define, examples } from '../command.ts';
import { defineNamedCall } from '../named-call.ts';

export const define: Define = (command, serverWords) =>
  defineNamedCall(command, serverWords, 'prompts').addHelpText(
    'after',
    examples('prompt review language=python -- node server.js', 'prompt summary --json --server notes'),
  );
