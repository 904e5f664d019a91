import { type Cases, legacy, type Script } from '../../testing/script.ts';

const listing = (uriTemplate: string): Script =>
  legacy().ask('resources/templates/list', {}, { resourceTemplates: [{ uriTemplate, name: 'note' }] });

export const cases: Cases = {
  valid: {
    'operators and modifiers': listing('note://{+path}{?lang,tags*}'),
  },
  invalid: [['error: The URI template is malformed', listing('note://{code')]],
};
