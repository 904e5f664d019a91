// Express loads a body parser, a query parser and a table of all media types at its start, whether or not they are used.
// Ours serves a few static files, and leaving those out halves the proxy's start.
const MEDIA_TYPES = {
  'text/html': { extensions: ['html'] },
  'text/css': { extensions: ['css'] },
  'text/javascript': { extensions: ['js'] },
  'text/plain': { extensions: ['txt', 'text'] },
  'application/json': { extensions: ['json'], charset: 'UTF-8' },
};

const REPLACEMENTS = new Map([
  ['body-parser', {}],
  ['qs', {}],
  ['mime-db', MEDIA_TYPES],
]);
const PREFIX = '\0trimmed:';

export const trimExpress = {
  name: 'trim-express',
  resolveId: {
    filter: { id: new RegExp(`^(?:${[...REPLACEMENTS.keys()].join('|')})$`) },
    handler: (id) => PREFIX + id,
  },
  load: {
    filter: { id: new RegExp(`^${PREFIX}`) },
    handler: (id) => `module.exports = ${JSON.stringify(REPLACEMENTS.get(id.slice(PREFIX.length)))};`,
  },
};
