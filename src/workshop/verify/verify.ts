/** Plays a SWF and its port in lockstep until they differ, and then looks for a shorter way there. */
import { type Input, give, lockstep } from '../lockstep/lockstep';
import { pngOf } from '../lockstep/picture';
import { PortError, PortFrame } from '../lockstep/port/frame';
import type { ProjectFiles } from '../lockstep/port/messages';
import type { RuffleFrame } from '../lockstep/ruffle/frame';
import { type Play, framesIn } from './input-file';
import type { Difference, Outcome } from './outcome';
import { Pair, type Sight, verdictOn } from './pair';
import { marked } from './places';
import type { Survey } from './scout';
import { shrink } from './shrink';

export interface VerifyOptions {
  readonly seed: number;
  /** It counts frame 1. */
  readonly frames: number;
  /** Played in place of what the explorer would choose. */
  readonly inputs?: readonly Input[];
  readonly shrinks: boolean;
  /** How long the port may take over one step. */
  readonly maxSeconds?: number;
}

export type OnProgress = (stage: 'playing' | 'shrinking', done: number) => Promise<void>;

/** A port that has run away shows nothing more. */
type OurSight = Sight | PortError;

const NO_SURVEY: Survey = { code: [], timelines: [] };

/** Throws a PortError if the project does not load, and whatever a RuffleFrame throws. */
export async function verify(
  ruffle: RuffleFrame,
  swf: Uint8Array,
  files: ProjectFiles,
  { seed, frames, inputs, shrinks, maxSeconds }: VerifyOptions,
  onProgress: OnProgress,
): Promise<Outcome> {
  async function trial(choice: Choice, look: Look): Promise<Outcome> {
    const port = new PortFrame(document.body, { maxSeconds, isScouted: true });
    try {
      const pair = new Pair(ruffle, port);
      const { width, height } = await pair.load(swf, files, seed);
      // Ruffle's pictures are then one pixel to a pixel.
      ruffle.iframe.style.width = `${Math.max(1, Math.round(width))}px`;
      ruffle.iframe.style.height = `${Math.max(1, Math.round(height))}px`;
      return await compare(pair, seed, choice, look);
    } finally {
      port.dispose();
    }
  }

  const found = await trial(inputs ? replaying(inputs) : exploring(frames), async (frame) => {
    await onProgress('playing', frame);
    return true;
  });
  const { difference } = found;
  if (!difference || !shrinks || difference.stop !== undefined) return found;

  let trials = 0;
  const isAlike = (other: Difference | undefined): other is Difference =>
    other !== undefined && other.stop === undefined && !other.trace === !difference.trace;
  const fewer = await shrink(difference.play.inputs, async (tried) => {
    await onProgress('shrinking', ++trials);
    // Drawing takes most of the time, and the difference is expected at the end.
    return isAlike((await trial(replaying(tried), () => Promise.resolve(false))).difference);
  });
  if (fewer.length === difference.play.inputs.length) return found;
  const shorter = await trial(replaying(fewer), async () => {
    await onProgress('shrinking', trials);
    return true;
  });
  return shorter.difference ? { ...found, difference: shorter.difference } : found;
}

/** Gives the next input, or nothing once the play is over. */
type Choice = (port: PortFrame, given: readonly Input[]) => Promise<Input | undefined>;
/** Whether a frame is to be compared. The last always is. */
type Look = (frame: number) => Promise<boolean>;

function replaying(inputs: readonly Input[]): Choice {
  return (_, given) => Promise.resolve(inputs[given.length]);
}

function exploring(frames: number): Choice {
  let ticks = 0;
  return async (port, given) => {
    if (given.at(-1) === 'tick') ticks++;
    return 1 + ticks < frames ? port.explore() : undefined;
  };
}

async function compare(pair: Pair, seed: number, choose: Choice, look: Look): Promise<Outcome> {
  const { port, ruffle } = pair;
  const inputs: Input[] = [];
  let isOver = false;

  // The port goes first, since the explorer chooses by what it shows.
  async function* ourRun(): AsyncGenerator<OurSight> {
    try {
      for (let frame = 1, isNewFrame = true; ;) {
        const isSeen = isNewFrame && (await look(frame));
        if (isSeen) yield await pair.ourSight();
        const input = await choose(port, inputs);
        if (input === undefined) {
          if (!isSeen) yield await pair.ourSight();
          return;
        }
        inputs.push(input);
        await port.give(input);
        isNewFrame = input === 'tick';
        if (isNewFrame) frame++;
      }
    } catch (error) {
      if (!(error instanceof PortError)) throw error;
      yield error;
    } finally {
      isOver = true;
    }
  }
  function* theirRun(): Generator<Sight> {
    for (let given = 0; !isOver;) {
      for (const input of inputs.slice(given)) give(ruffle, input);
      given = inputs.length;
      yield pair.theirSight();
    }
  }

  const parting = await lockstep<OurSight, Pick<Difference, 'places' | 'trace' | 'stop'>>(
    ourRun(),
    theirRun(),
    (ours, theirs) => {
      if (ours instanceof PortError) return { places: [], stop: ours.message };
      const { isSame, places, trace } = verdictOn(ours as Sight, theirs as Sight);
      return isSame ? undefined : { places, trace };
    },
  );
  const survey = parting?.ours instanceof PortError ? NO_SURVEY : await port.survey();
  const play: Play = { seed, inputs };
  const outcome = { frames: framesIn(inputs), play, survey, fault: port.takeFaults()[0] };
  if (!parting) return outcome;
  const [ours, theirs] = [parting.ours, parting.theirs].map((sight) =>
    sight && 'picture' in sight
      ? pngOf(marked(sight.picture, parting.difference.places))
      : undefined,
  );
  const ran = survey.code.filter(({ kind, lastRun }) => kind !== 'branch' && lastRun);
  return { ...outcome, difference: { ...parting.difference, play, ours, theirs, ran } };
}
