import { join } from 'node:path';

export { version } from '../../../package.json';

/** The bundle's files all lie in one folder. */
export const PAGE_FOLDER = join(import.meta.dirname, 'page');

/** The words that start this command again. */
export const SELF: [string, string] = [process.execPath, join(import.meta.dirname, 'cli.cjs')];
