import { type Cases, legacy, type Script } from '../../testing/script.ts';

const listing = (uri: string): Script => legacy().ask('resources/list', {}, { resources: [{ uri, name: 'note' }] });

export const cases: Cases = {
  valid: {
    'a scheme of its own': listing('note://a%20b?lang=fr'),
  },
  invalid: [
    ['error: The resource’s URI has no scheme', listing('/notes/1.txt')],
    ['looks like a template', listing('note://{code}')],
    ['must be percent-encoded', listing('file:///my notes.txt')],
  ],
};
