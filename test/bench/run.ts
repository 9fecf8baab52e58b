// `npm run bench`: prints the tables of docs/benchmark.md. It judges nothing, and CI does not run it.
import { cpSync } from 'node:fs';
import { cpus } from 'node:os';
import { Command, Option } from 'commander';
import { benchBeetle } from './beetle/players';
import { benchSolver } from './beetle/solver';
import { offlineBrowser } from './browser';
import { PEERS, SITE } from './folders';
import { benchGames } from './games';
import { type Findings, written } from './tables';

const PARTS = {
  games: benchGames,
  beetle: benchBeetle,
  solver: benchSolver,
};

async function bench(folder: string | undefined, options) {
  const { only = folder ? ['games'] : ['beetle', 'solver'] } = options;
  if (only.includes('games') && !folder) throw new Error('Name a folder of games');
  cpSync(`${SITE}/ruffle`, `${PEERS}/ruffle`, { recursive: true });
  const browser = await offlineBrowser();
  const findings: Findings[] = [];
  for (const part of only) {
    console.error(`${part}, from ${Math.round(process.uptime())} s`);
    try {
      findings.push(await PARTS[part](browser, { ...options, folder }));
    } catch (error) {
      // The other parts take minutes, and are still worth printing.
      console.error(error);
      process.exitCode = 1;
    }
  }
  const version = browser.version();
  await browser.close();

  const targets = [
    ['target', 'wanted', 'measured', 'met'],
    ...findings.flatMap((each) => each.targets),
  ];
  const tables = [targets, ...findings.flatMap((each) => each.tables)];
  const machine = `${cpus().length} × ${cpus()[0].model}, Chromium ${version}, Node ${process.versions.node}`;
  console.log(
    [`${machine}; ${Math.round(process.uptime())} s in all.`, ...tables.map(written)].join('\n\n'),
  );
}

new Command('npm run bench --')
  .argument('[folder]', 'a folder of games, to measure in place of the beetle and the solver')
  .option('--sample <N>', 'how many of those, the same each time', Number, 20)
  .option('--named <words...>', 'only games whose paths hold one of these')
  .option('--as3', 'those in ActionScript 3, which are otherwise left out')
  .option('--minutes <N>', 'how long each is played', Number, 5)
  .addOption(new Option('--only <parts...>', 'only these parts').choices(Object.keys(PARTS)))
  .action(bench)
  .parseAsync()
  // A part that has failed may have left its servers open.
  .then(() => process.stdout.write('', () => process.exit()))
  .catch((error) => {
    console.error(error);
    process.exit(1);
  });
