import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json';
import { MAX_SEED } from '../rules/dice';
import { MAX_FRAMES } from '../workshop/plays/input-file';
import { fileFault, messageOf } from './input-error';
import { Stopped } from './stopped';
import { inert, tell } from './terminal';

const EXIT_BAD_INPUT = 2;

/** A command is loaded only when asked for: some of them bring a browser driver with them. */
function lazily<Given extends unknown[]>(
  load: () => Promise<{ run: (...given: Given) => Promise<void> }>,
): (...given: Given) => Promise<void> {
  return async (...given) => (await load()).run(...given);
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

const swfOption = (): Option =>
  new Option('--swf <6|7>', 'the SWF version; 7 has the Long-- quirk')
    .argParser(wholeNumber(6, 7))
    .default(6);
const listingOption = (): Option =>
  new Option('--listing <file>', 'a move script, or a text that holds one, in place of ours');
const seedOption = (): Option =>
  new Option('--seed <S>', 'repeat an earlier run (default: a fresh seed)').argParser(
    wholeNumber(0, MAX_SEED),
  );
const encodingOption = (): Option =>
  new Option(
    '--encoding <name>',
    'the code page of a movie older than SWF 6, such as cp932 or gbk',
  );

const program = new Command('nine-stones')
  .description('Trap a beetle with nine stones: a Flash game, ported and checked.')
  .version(manifest.version)
  .exitOverride()
  .configureOutput({
    outputError: (text, write) => write(inert(text).replace(/^error/, 'nine-stones')),
  })
  .addHelpText(
    'after',
    '\nA file named - is standard input.\nExit 0: done. 1: a difference. 2: bad input, or no browser.',
  );

program
  .command('serve', { isDefault: true })
  .description('serve the site on this computer (the default)')
  .option('--port <N>', 'the port; 0 takes any free one', wholeNumber(0, 65535), 8915)
  .allowExcessArguments()
  .hook('preAction', (command) => {
    // As the default command, this is also where a mistyped command name arrives.
    if (command.args[0]) program.error(`error: unknown command '${command.args[0]}'; try --help`);
  })
  .action(lazily(() => import('./commands/serve')));

program
  .command('replay')
  .description('play the games in a JSON file through the port, and print every turn')
  .argument('<file>')
  .addOption(swfOption())
  .action(lazily(() => import('./commands/replay')));

program
  .command('solve')
  .description('print the exact odds and a best cell for each position in a JSON file')
  .argument('<file>')
  .action(lazily(() => import('./commands/solve')));

program
  .command('compare')
  .description('run the port against ActionScript in Ruffle')
  .addArgument(new Argument('[game]').choices(['beetle', 'tic-tac-toe']).default('beetle'))
  .addOption(listingOption())
  .addOption(swfOption())
  .option('--games <N>', 'whole games to play', wholeNumber(0, 100_000), 20)
  .addOption(seedOption())
  .action(lazily(() => import('./commands/compare')));

program
  .command('conform')
  .description('run the timeline runtime against Ruffle, on random movies')
  .option('--movies <N>', 'movies to play', wholeNumber(1, 1_000_000), 200)
  .addOption(seedOption())
  .action(lazily(() => import('./commands/conform')));

program
  .command('run')
  .description('play the port of a movie with no window, and print each trace as a line')
  .argument('<movie.swf|dir>', 'a SWF, or a project that was imported from one')
  .option('--frames <N>', 'frames to play, counting frame 1', wholeNumber(1, 10_000_000), 100)
  .option('--seed <S>', "the movie's date and dice", wholeNumber(0, MAX_SEED), 0)
  .option('--png <file>', 'write a picture of the last frame')
  .addOption(encodingOption())
  .action(lazily(() => import('./commands/run')));

program
  .command('import')
  .description('turn a Flash movie into a TypeScript project, or a folder of them into one site')
  .argument(
    '<movie.swf|folder>',
    'a SWF, plain or gzipped, or a projector (.exe); or a folder of those',
  )
  .argument('<dir>', 'a new or empty folder')
  .addOption(encodingOption())
  .action(lazily(() => import('./commands/import')));

program
  .command('upgrade')
  .description("give an imported project this release's runtime, and touch nothing of its owner's")
  .argument('<dir>')
  .action(lazily(() => import('./commands/upgrade')));

program
  .command('verify')
  .description('play a SWF in Ruffle and its port in lockstep, and report how they differ')
  .argument('<movie.swf>')
  .argument('[dir]', 'a project that was imported from it (default: a fresh import)')
  .option(
    '--frames <N>',
    "one play of so many frames, counting frame 1 (default: the input's, or plays until no new code is reached)",
    wholeNumber(1, MAX_FRAMES),
  )
  .option(
    '--seed <S>',
    "the date, the dice and the explorer's choices (default: 0, or the input's)",
    wholeNumber(0, MAX_SEED),
  )
  .option('--input <file>', 'replay saved input, in place of exploring')
  .addOption(encodingOption())
  .action(lazily(() => import('./commands/verify')));

program
  .command('mark')
  .description("run the answers in a class's hand-ins from the Learn page, and print marks as CSV")
  .argument('<folder>', 'the hand-ins, in subfolders or not; or one hand-in')
  .action(lazily(() => import('./commands/mark')));

program
  .command('publish')
  .description('write the beetle game as a SWF')
  .argument('<out.swf>')
  .addOption(listingOption())
  .addOption(swfOption())
  .addOption(
    new Option('--fireflies', 'write the game of "Taking over a port" instead').conflicts([
      'listing',
      'swf',
    ]),
  )
  .action(lazily(() => import('./commands/publish')));

// A reader such as `head` may close the pipe early; that is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  tell(`nine-stones: cannot write to standard output: ${fileFault(error)}`);
  process.exit(EXIT_BAD_INPUT);
});
// Progress that nobody can read changes no result, and there is nowhere left to say so.
process.stderr.on('error', () => {});

program.parseAsync().catch((error: unknown) => {
  const isReported = error instanceof CommanderError;
  if (!isReported) tell(`nine-stones: ${messageOf(error)}`);
  if (error instanceof Stopped) process.exit(error.exitCode);
  process.exitCode = isReported && error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
});
