import { createHash } from 'node:crypto';
import { seededRandom } from '../../src/rules/dice';
import { withKeyboard } from '../../src/workshop/lockstep/keys';
import { type Input, give } from '../../src/workshop/lockstep/lockstep';
import type { AimedPlay } from '../../src/workshop/plays/play-file';
import { type Survey, mergeSurveys } from '../../src/workshop/plays/scout';
import { compare, isSame } from '../../src/workshop/testing/compare';
import { pictureOf } from '../../src/workshop/testing/picture';
import { type FrameResult, packed } from '../../src/workshop/testing/result';
import { type Run, findPlays, run } from '../../src/workshop/testing/rig';
import type { Choice } from './choice';
import { moviesIn } from './movies';
import { changesIn } from './mutants';
import { NodePort } from './node-port';
import { projectOf } from './project';
import { percent } from './sheet';

const LEAST_CAUGHT = 0.9;
/** The judge looks so often, for so long after the changed line first runs, at a picture of this size. */
const JUDGE = {
  framesBetweenLooks: 20,
  frames: 200,
  side: 240,
  exploring: { work: 8e6, mostFrames: 3000 },
};
/** In one movie, for each change that is wanted. */
const MOST_TRIES = 12;

type Change = ReturnType<typeof changesIn>[number];

/**
 * Changes one token at a time in an imported movie. A judge says whether that alters its play, and then
 * the project's tests say whether they see it. Gives whether they see enough.
 */
export async function checkGuards(folder: string, options: Choice & { each: number }) {
  const totals = { caught: 0, missed: 0, idle: 0 };
  for (const [name, swf] of moviesIn(folder, options)) {
    const files = await projectOf(swf);
    const port = new NodePort(files);
    const judge = new Judge(port, port.explore(JUDGE.exploring));
    const plays = findPlays(port);
    const before = process.cpuUsage();
    const tests = plays.map((play) => ({ play, ...run(port, play) }));
    const seconds = process.cpuUsage(before).user / 1e6;
    const frames = tests.reduce((sum, { result }) => sum + result.frames.length, 0);
    const bytes = tests.reduce((sum, { result }) => sum + packed(result).length, 0);
    console.log(
      `${name}: ${tests.length} plays of ${frames} frames take ${seconds.toFixed(0)} s, and their results ${Math.round(bytes / 1000)} kB`,
    );
    if (fails(new NodePort(files, port), tests[0])) throw new Error(`${name} fails with no change`);
    const changes = changesIn(files, judge.survey);
    const random = seededRandom(0);
    let [altering, tries] = [0, MOST_TRIES * options.each];
    while (altering < options.each && tries-- > 0 && changes.length > 0) {
      const [change] = changes.splice(random(changes.length), 1);
      const changed = new NodePort(new Map(files).set(change.file, change.source()), port);
      const isAltered = judge.alters(changed, change);
      const isCaught =
        isAltered &&
        tests.some((test) => partAround(test.survey, change)?.lastRun && fails(changed, test));
      const result = isCaught ? 'caught' : isAltered ? 'missed' : 'idle';
      totals[result]++;
      altering += Number(isAltered);
      console.log(`${result.padEnd(6)} ${name} ${change.what.slice(0, 160)}`);
    }
  }
  const { caught, missed, idle } = totals;
  console.log(
    `${caught} of ${caught + missed} changes (${percent(caught / (caught + missed))}) were caught. In another ${idle} the judge saw nothing.`,
  );
  return caught > 0 && caught >= LEAST_CAUGHT * (caught + missed);
}

/** As `npm test` does, but it stops at the first difference. */
function fails(changed: NodePort, test: Run & { play: AimedPlay }): boolean {
  const { frames } = test.result;
  const isOdd = (frame: FrameResult, at: number) =>
    JSON.stringify(frame) !== JSON.stringify(frames[at]);
  const { result } = run(changed, test.play, isOdd);
  const last = result.frames.length - 1;
  const accepted = isOdd(result.frames[last], last) ? frames.slice(0, last + 1) : frames;
  return !isSame(compare({ ...test.result, frames: accepted }, result));
}

/** The innermost function or branch. */
function partAround({ code }: Survey, { file, line }: Change) {
  return code
    .filter((part) => part.file === file && part.line <= line && line <= part.lastLine)
    .sort((a, b) => a.lastLine - a.line - (b.lastLine - b.line))[0];
}

/** It has other plays and other dice than the tests, and goes by pixels, traces and errors alone. */
class Judge {
  readonly survey: Survey;
  /** For each play: what could be seen in each frame, and the frame in which each part of the code first ran. */
  private readonly plays: { inputs: Input[]; sights: string[]; firstRuns: number[] }[];

  constructor(port: NodePort, plays: Input[][]) {
    const surveys: Survey[] = [];
    this.plays = plays.map((inputs) => {
      const [sights, firstRuns]: [string[], number[]] = [[], []];
      for (const sight of sightsOf(port, inputs, 1)) {
        sights.push(sight);
        port.scout.code.forEach(({ order }, at) => order > 0 && (firstRuns[at] ??= sights.length));
      }
      surveys.push(port.scout.survey([port.definition]));
      return { inputs, sights, firstRuns };
    });
    this.survey = mergeSurveys(surveys);
  }

  alters(changed: NodePort, change: Change): boolean {
    const index = this.survey.code.indexOf(partAround(this.survey, change));
    const firstRunIn = (play: Judge['plays'][number]) => play.firstRuns[index] ?? Infinity;
    const [play] = this.plays.toSorted((a, b) => firstRunIn(a) - firstRunIn(b));
    let frame = 0;
    for (const sight of sightsOf(changed, play.inputs, firstRunIn(play))) {
      if (++frame >= firstRunIn(play) && sight !== play.sights[frame - 1]) return true;
      if (frame > firstRunIn(play) + JUDGE.frames) break;
    }
    return false;
  }
}

/** One for each frame. No picture is drawn before the frame `from`. */
function* sightsOf(port: NodePort, inputs: readonly Input[], from: number): Generator<string> {
  const said: string[] = [];
  const movie = port.start({
    trace: (line) => said.push(line),
    error: ({ message }) => said.push(message),
  });
  const player = withKeyboard(movie);
  const sight = () => {
    const frame = movie.ticks + 1;
    const hash = createHash('sha1').update(said.splice(0).join('\n'));
    const looks = frame >= from && frame % JUDGE.framesBetweenLooks === 0;
    return (looks ? hash.update(pictureOf(movie, JUDGE.side).data) : hash).digest('base64');
  };
  yield sight();
  for (const input of inputs) {
    port.scout.lastStep = port.scout.steps + 1e7;
    give(player, input);
    if (input === 'tick') yield sight();
  }
}
