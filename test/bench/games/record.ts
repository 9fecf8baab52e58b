// node record.js PROJECT SECONDS FRAMES FILE: explores a port, and saves one play of that time and so many frames more.
// It is a process of its own, since it replaces the date, and a stranger's movie may never end.
import { writeFileSync } from 'node:fs';
import { readProject } from '../../../src/cli/project-folder';
import { Movie, type MovieDefinition } from '../../../src/runtime';
import { timeOfTicks } from '../../../src/runtime/timeline/time';
import { dateAt, replaceDate } from '../../../src/workshop/lockstep/date';
import { flashDice } from '../../../src/workshop/lockstep/dice';
import type { Input, StageSize } from '../../../src/workshop/lockstep/lockstep';
import { ENTRY } from '../../../src/workshop/lockstep/port/messages';
import { Modules } from '../../../src/workshop/lockstep/port/modules';
import { PACKAGES } from '../../../src/workshop/lockstep/port/packages';
import { explore } from '../../../src/workshop/plays/explore';
import { Prober } from '../../../src/workshop/plays/probes';
import { Scout } from '../../../src/workshop/plays/scout';

export interface Play extends StageSize {
  /** For each frame after the first, what is done before it. */
  readonly frames: Input[][];
}

/** Less than `verify` spends: the play has to get into the game, and need not see all of it. */
const WORK = 10e6;

async function record(folder: string, seconds: number, frameCount: number): Promise<Play> {
  let movie: Movie | undefined;
  const now = () => dateAt(0, movie ? timeOfTicks(movie) : 0);
  replaceDate(now);
  const ignore = () => undefined;
  const prober = new Prober();
  const probed = (source, path) => prober.probed(source, path);
  const modules = new Modules(await readProject(folder), PACKAGES, ignore, probed);
  await modules.compileInTurns(ENTRY, ignore);
  const scout = new Scout(prober);
  const port = modules.load(ENTRY).movie as MovieDefinition;
  const definition = { ...port, features: [...(port.features ?? []), scout] };
  const newTake = () => {
    movie = undefined;
    const listeners = { error: ignore, warning: ignore };
    return (movie = new Movie(definition, { random: flashDice(now), listeners }));
  };
  const { width, height, frameRate } = port;
  const [inputs] = explore({ scout, newTake }, 0, {
    frames: 1 + Math.ceil(seconds * frameRate) + frameCount,
    work: WORK,
  });
  const frames: Input[][] = [[]];
  for (const input of inputs) {
    if (input === 'tick') frames.push([]);
    else frames.at(-1).push(input);
  }
  return { width, height, frameRate, frames: frames.slice(0, -1) };
}

const [folder, seconds, frameCount, file] = process.argv.slice(2);
void record(folder, Number(seconds), Number(frameCount)).then((play) =>
  writeFileSync(file, JSON.stringify(play)),
);
