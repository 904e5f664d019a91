import { isServerUrl } from '@mcp-inspector/target';

/** Of the options that may stand before a server's command, those that take no value. */
const SWITCHES = [
  '--cli',
  '--web',
  '--no-open',
  '--watch',
  '--inherit-env',
  '--as-host',
  '--json',
  '-h',
  '--help',
  '-V',
  '--version',
  '-q',
  '--quiet',
  '--strict',
  '--stored-auth-only',
  '--relogin',
  '--advertise-apps',
];

export interface Split {
  /** Which of our commands. Absent for opening the page. */
  name?: string;
  own: string[];
  /** The server's command and its arguments, which we never interpret. */
  serverWords: string[];
}

/** Parts our own arguments from the server's: those after `--` or, when opening the page, all from its command on. */
export function splitArguments(given: readonly string[], commandNames: readonly string[]): Split {
  const argv = given[0] === 'help' ? [...given.slice(1, 2), '--help'] : [...given];
  let first = 0;
  for (let word = argv[0]; word?.startsWith('-') && word !== '--'; word = argv[first]) {
    const takesValue =
      !SWITCHES.includes(word) && !word.includes('=') && !/^-\w./.test(word) && !argv[first + 1]?.startsWith('-');
    first += takesValue ? 2 : 1;
    // The official Inspector takes several headers after one flag.
    if (word === '--header' && /^[\w-]+: /.test(argv[first] ?? '')) argv.splice(first, 0, word);
  }
  const operand = argv[first];
  const name = commandNames.find((each) => each === operand);
  if (operand !== undefined && operand !== '--' && !name && !isServerUrl(operand)) {
    return { own: argv.slice(0, first), serverWords: argv.slice(first) };
  }
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const own = argv.slice(0, end).filter((_, position) => !(name && position === first));
  return { name, own, serverWords: argv.slice(end + 1) };
}
