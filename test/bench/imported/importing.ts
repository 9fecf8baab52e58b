// What `import` costs, on movies that are all scripts: a byte of those costs far more than one of art.
import { publish } from '../../../src/workshop/publisher/publish';
import { stageOf } from '../../support/ruffle';
import { randomProgram } from '../../translator/random-program';
import { type Findings, atMost, figure } from '../tables';
import { importProject } from './project';

const MEGABYTES = [0.3, 1, 3];
const PROGRAMS_TO_WEIGH = 100;

/** A clip for each of some random programs, no two alike. */
function movieOf(programs: number) {
  const seeds = Array.from({ length: programs }, (_, seed) => seed);
  const exports = seeds.map((seed) => ({
    ...stageOf(1, [{ frame: 1, script: `${seed}` }]).root,
    name: `part${seed}`,
  }));
  const scripts = { ...seeds.map(randomProgram) };
  return publish({ ...stageOf(1), exports }, { version: 7, scripts });
}

export async function benchImporting(): Promise<Findings> {
  const programsToAMegabyte = (1e6 * PROGRAMS_TO_WEIGH) / movieOf(PROGRAMS_TO_WEIGH).length;
  const runs = [];
  for (const wanted of MEGABYTES) {
    const swf = movieOf(Math.round(wanted * programsToAMegabyte));
    runs.push({ size: swf.length / 1e6, ...(await importProject('large', swf)) });
  }
  const [small, middle, large] = runs;
  const table = [
    ['`import` of bytecode (MB)', 'processor time (s)', 'peak memory (MB)'],
    ...runs.map(({ size, seconds, megabytes }) => [size, seconds, megabytes].map(figure)),
  ];
  const targets = [
    atMost('`import` of 1 MB (s)', middle.seconds, 10),
    atMost('… time for ten times the size', large.seconds / small.seconds, 12),
    atMost('… memory for ten times the size', large.megabytes / small.megabytes, 12),
  ];
  return { tables: [table], targets };
}
