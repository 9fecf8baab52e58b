// Checks over folders of other people's movies, which are no part of the project: docs/accuracy.md.
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Command, Option } from 'commander';
import { checkGuards } from './guards';
import { checkImports } from './imports';
import { checkPictures } from './pictures';
import { type Players, withPlayers } from './players';
import { checkReach } from './reach';
import { checkTraces } from './traces';
import { checkChanges, checkVerify } from './verify';

const program = new Command('npm run outside --');
const scratch = (name: string) => path.join(tmpdir(), `nine-stones-${name}`);
const AS3 = new Option('--as3', 'the movies in ActionScript 3, in place of those in 1 and 2');

function overFolder(name: string): Command {
  return program
    .command(name)
    .argument('<folder>')
    .option('--only <parts>', 'names that hold one of these, between commas', (text) =>
      text.split(','),
    )
    .option('--sample <N>', 'only this many, the same each time', Number);
}

function check(name: string, run: (players: Players, ...given) => Promise<boolean>): Command {
  return overFolder(name)
    .option('--out <folder>', 'where to write what it finds', scratch(name))
    .action(async (...given) => {
      process.exitCode = (await withPlayers((players) => run(players, ...given))) ? 0 : 1;
    });
}

overFolder('imports')
  .description('import and type-check every SWF under a folder, and count its structured functions')
  .addOption(AS3)
  .action(async (folder, options) => {
    process.exitCode = (await checkImports(folder, options)) ? 0 : 1;
  });

overFolder('guards')
  .description("change one token at a time in imports, and count what a project's tests catch")
  .addOption(AS3)
  .option('--each <N>', 'changes that alter the play, in each movie', Number, 10)
  .action(async (folder, options) => {
    process.exitCode = (await checkGuards(folder, options)) ? 0 : 1;
  });

overFolder('reach')
  .description('count the scripts that the plays of a default verify reach, without Ruffle')
  .action(async (folder, options) => {
    process.exitCode = (await checkReach(folder, options)) ? 0 : 1;
  });

check('pictures', checkPictures)
  .description('draw every SWF under a folder in both players, and write a contact sheet')
  .option('--scripts', 'import each movie and run its scripts; otherwise they are stripped')
  .option('--graphics', "only those with Flash 8's graphics, with scripts, by a stricter rule")
  .option('--cache <folder>', "where Ruffle's pictures are kept", scratch('ruffle-cache'));

check('traces', checkTraces)
  .description('run each NAME/test.swf, and compare what it prints with NAME/output.txt')
  .argument('<list>', 'a JSON list of { name, group, frames }')
  .option('--group <name>', 'only this group of the list');

check('verify', checkVerify)
  .description('verify every SWF under a folder against its import')
  .addOption(AS3)
  .option('--frames <N>', 'one play of so many frames, in place of the default run', Number);

check('changes', checkChanges)
  .option('--frames <N>', 'frames of explored play', Number, 300)
  .description('change one token at a time in the imports that pass, and count what verify catches')
  .option('--each <N>', 'changes to try in each movie', Number, 10);

void program.parseAsync();
