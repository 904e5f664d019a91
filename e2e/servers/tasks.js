// A server of 2026-07-28 with the tasks extension, input rounds that never end, and every kind of question.
import { serve, text, toolMethods } from './wire.js';

const complete = (result) => ({ resultType: 'complete', ...result });
const form = {
  method: 'elicitation/create',
  params: { message: 'Which colour?', requestedSchema: { type: 'object', properties: { colour: { type: 'string' } } } },
};
const tasks = new Map();

function startTask(end) {
  const task = {
    taskId: `task-${tasks.size + 1}`,
    status: 'working',
    createdAt: '2026-07-28T00:00:00Z',
    lastUpdatedAt: '2026-07-28T00:00:00Z',
    ttlMs: 60_000,
    pollIntervalMs: 50,
  };
  tasks.set(task.taskId, { ...task, ...end });
  return { resultType: 'task', ...task };
}

const asks = (request) => ({
  run: (_, { params }) =>
    params.inputResponses
      ? complete(text(`got ${JSON.stringify(params.inputResponses.q)} with ${params.requestState}`))
      : { resultType: 'input_required', inputRequests: { q: request }, requestState: 'opaque state' },
});
const weather = {
  name: 'weather',
  inputSchema: { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] },
};

serve({
  'server/discover': () =>
    complete({
      supportedVersions: ['2026-07-28'],
      capabilities: { tools: {}, extensions: { 'io.modelcontextprotocol/tasks': {} } },
      ttlMs: 0,
      cacheScope: 'private',
    }),
  ...toolMethods({
    asking_task: { run: () => startTask({ status: 'input_required', inputRequests: { q: form } }) },
    failing_task: { run: () => startTask({ status: 'failed', error: { code: -32603, message: 'the task broke' } }) },
    endless_task: { run: () => startTask({ statusMessage: 'still at it' }) },
    endless_rounds: { run: () => ({ resultType: 'input_required', requestState: 'again' }) },
    form: asks(form),
    roots: asks({ method: 'roots/list' }),
    url: asks({
      method: 'elicitation/create',
      params: { mode: 'url', message: 'Please visit', url: process.argv[2] ?? 'javascript:alert(1)' },
    }),
    sampling: asks({
      method: 'sampling/createMessage',
      params: {
        messages: [{ role: 'user', content: { type: 'text', text: 'How is the weather?' } }],
        maxTokens: 50,
        tools: [weather],
      },
    }),
  }),
  'tasks/get': ({ taskId }) => complete(tasks.get(taskId)),
  'tasks/update'({ taskId, inputResponses }) {
    Object.assign(tasks.get(taskId), {
      status: 'completed',
      inputRequests: undefined,
      result: text(`task got ${inputResponses.q.content?.colour}`),
    });
    return complete({});
  },
  'tasks/cancel'({ taskId }) {
    console.error(`cancelled ${taskId}`);
    return complete({});
  },
});
