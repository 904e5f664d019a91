import { type Define, examples } from '../command.ts';
import { defineNamedCall } from '../named-call.ts';

export const define: Define = (command, serverWords) =>
  defineNamedCall(command, serverWords, 'tools')
    .option('--task', 'run it as a task, where the tool leaves that to the client')
    .addHelpText(
      'after',
      examples(
        'call add a=1 b=2 -- node server.js',
        'call create_order items.0.sku=A1 items.0.count=2 -- uv run server.py',
        'call search --args @query.json --json http://localhost:8000/mcp',
        `call delete_note id=7 --answer '{"confirm":true}' --server notes`,
      ),
    );
