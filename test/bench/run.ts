// `npm run bench`: prints the tables of docs/benchmark.md. It judges nothing, and CI does not run it.
import { cpSync } from 'node:fs';
import { cpus } from 'node:os';
import { Command, Option } from 'commander';
import { launchChromium } from '../../src/cli/browser';
import { benchBeetle } from './beetle/players';
import { benchSolver } from './beetle/solver';
import { PEERS, SITE } from './folders';
import { benchImporting } from './imported/importing';
import { benchMovies } from './imported/movies';
import { Players } from './imported/players';
import { benchHeap, benchScripts } from './imported/scripts';
import { type Findings, written } from './tables';

const PARTS = {
  movies: ({ players, folder, sample }) => benchMovies(players, folder, sample),
  scripts: ({ players }) => benchScripts(players),
  heap: ({ players }) => benchHeap(players),
  import: benchImporting,
  beetle: ({ browser }) => benchBeetle(browser),
  solver: benchSolver,
};

async function bench(folder: string | undefined, { only = Object.keys(PARTS), sample }) {
  cpSync(`${SITE}/ruffle`, `${PEERS}/ruffle`, { recursive: true });
  const browser = await launchChromium();
  const given = { browser, players: new Players(browser), folder, sample };
  const findings: Findings[] = [];
  for (const part of only) {
    console.error(`${part}, from ${Math.round(process.uptime())} s`);
    try {
      findings.push(await PARTS[part](given));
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
  .argument('[folder]', "a folder of other people's movies, to measure after our own")
  .option('--sample <N>', 'how many of those, the same each time', Number, 20)
  .addOption(new Option('--only <parts...>', 'only these parts').choices(Object.keys(PARTS)))
  .action(bench)
  .parseAsync()
  // A part that has failed may have left its servers open.
  .then(() => process.stdout.write('', () => process.exit()))
  .catch((error) => {
    console.error(error);
    process.exit(1);
  });
