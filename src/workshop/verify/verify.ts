/** Plays a SWF and its port in lockstep until they differ, and then looks for a shorter way there. */
import { usesFlash8Graphics } from '../../swf/read/graphics';
import { type Input, give, lockstep } from '../lockstep/lockstep';
import { pngOf } from '../lockstep/picture';
import { PortError, PortFrame } from '../lockstep/port/frame';
import type { ProjectFiles } from '../lockstep/port/messages';
import type { RuffleFrame } from '../lockstep/ruffle/frame';
import type { ServedFiles } from '../lockstep/served-files';
import { type Play, framesIn } from '../plays/input-file';
import type { Difference, Outcome } from './outcome';
import { Pair, type Sight, portSightOf, sightOf, verdictOn } from './pair';
import { marked } from './places';
import type { Survey } from '../plays/scout';
import { shrink } from './shrink';

export interface VerifyOptions {
  readonly seed: number;
  /** It counts frame 1. */
  readonly frames: number;
  /** Played in place of what the explorer would choose. */
  readonly inputs?: readonly Input[];
  readonly shrinks: boolean;
  /** The files that the original loads. */
  readonly beside?: ServedFiles;
  /** How long the port may take over one step. */
  readonly maxSeconds?: number;
}

/** It is told percent of the exploring, then frames, then trials. */
export type OnProgress = (
  stage: 'exploring' | 'playing' | 'shrinking',
  done: number,
) => Promise<void>;

/** A port that has run away shows nothing more. */
type OurSight = Sight | PortError;

const NO_SURVEY: Survey = { code: [], timelines: [] };

/** Throws a PortError if the project does not load, and whatever a RuffleFrame throws. */
export async function verify(
  ruffle: RuffleFrame,
  swf: Uint8Array,
  files: ProjectFiles,
  { seed, frames, inputs, shrinks, beside, maxSeconds }: VerifyOptions,
  onProgress: OnProgress,
): Promise<Outcome> {
  async function trial(tried: readonly Input[], look: Look): Promise<Outcome> {
    const port = unseenPort(maxSeconds);
    try {
      const pair = new Pair(ruffle, port, beside);
      await pair.load(swf, files, seed);
      ruffle.drawAtStageSize();
      return await compare(liveSides(pair), { seed, inputs: tried }, look);
    } finally {
      port.dispose();
    }
  }

  async function explore(): Promise<readonly Input[]> {
    const port = unseenPort(maxSeconds);
    try {
      await port.load(files, seed);
      const [inputs = []] = await port.explore(
        { frames },
        (share) => void onProgress('exploring', Math.floor(100 * share)),
      );
      return inputs;
    } finally {
      port.dispose();
    }
  }

  const found = await trial(inputs ?? (await explore()), async (frame) => {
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
    return isAlike((await trial(tried, () => Promise.resolve(false))).difference);
  });
  if (fewer.length === difference.play.inputs.length) return found;
  const shorter = await trial(fewer, async () => {
    await onProgress('shrinking', trials);
    return true;
  });
  return shorter.difference ? { ...found, difference: shorter.difference } : found;
}

/** Ruffle's side of one play, to which any number of ports can be held. */
export interface Original {
  readonly play: Play;
  /** At the start, on each frame and at the end, by how many inputs had been given. */
  readonly sights: ReadonlyMap<number, Sight>;
}

/** It keeps every frame's picture, so it is for short plays. Throws what a RuffleFrame throws. */
export async function recordOriginal(
  ruffle: RuffleFrame,
  swf: Uint8Array,
  play: Play,
): Promise<Original> {
  ruffle.isCompared = true;
  ruffle.drawsFilters = usesFlash8Graphics(swf);
  await ruffle.load(swf, play.seed);
  ruffle.drawAtStageSize();
  const sights = new Map([[0, sightOf(ruffle)]]);
  for (const [at, input] of play.inputs.entries()) {
    give(ruffle, input);
    if (input === 'tick' || at === play.inputs.length - 1) sights.set(at + 1, sightOf(ruffle));
  }
  return { play, sights };
}

/**
 * As `verify` does for that play, with no shrinking. The project is not trusted to say what size its
 * picture is. Throws a PortError if it does not load.
 */
export async function verifyAgainst(
  { play, sights }: Original,
  files: ProjectFiles,
  { maxSeconds, signal }: Pick<VerifyOptions, 'maxSeconds'> & { signal?: AbortSignal },
): Promise<Outcome> {
  const theirSight = ({ length }: readonly Input[]): Sight => sights.get(length) as Sight;
  const { width, height } = theirSight([]).picture;
  const port = unseenPort(maxSeconds);
  signal?.addEventListener('abort', () => port.dispose());
  async function ourSight(): Promise<Sight> {
    const { picture, traces } = await portSightOf(port, { width, height });
    return { picture: new ImageData(picture.data, width, height), traces };
  }
  try {
    await port.load(files, play.seed);
    const sides = { port, ourSight, theirSight };
    return await compare(sides, play, () => Promise.resolve(true));
  } finally {
    port.dispose();
  }
}

/** Only its pictures are wanted, and it must not move the page that it is in. */
function unseenPort(maxSeconds: number | undefined): PortFrame {
  const port = new PortFrame(document.body, { maxSeconds, isScouted: true });
  port.isCompared = true;
  port.iframe.style.cssText += ';position:fixed;top:0;width:16px;visibility:hidden';
  return port;
}

interface Sides {
  readonly port: PortFrame;
  ourSight(): Promise<Sight>;
  /** It is told all the inputs so far. */
  theirSight(inputs: readonly Input[]): Sight;
}

function liveSides(pair: Pair): Sides {
  let given = 0;
  return {
    port: pair.port,
    ourSight: () => pair.ourSight(),
    theirSight(inputs) {
      for (const input of inputs.slice(given)) give(pair.ruffle, input);
      given = inputs.length;
      return pair.theirSight();
    },
  };
}

/** Whether a frame is to be compared. The last always is. */
type Look = (frame: number) => Promise<boolean>;

async function compare(sides: Sides, planned: Play, look: Look): Promise<Outcome> {
  const { port } = sides;
  const inputs: Input[] = [];
  let isOver = false;

  // The port goes first, since it may stop where Ruffle goes on.
  async function* ourRun(): AsyncGenerator<OurSight> {
    try {
      for (let frame = 1, isNewFrame = true; ;) {
        const isSeen = isNewFrame && (await look(frame));
        if (isSeen) yield await sides.ourSight();
        const input = planned.inputs[inputs.length];
        if (input === undefined) {
          if (!isSeen) yield await sides.ourSight();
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
    while (!isOver) yield sides.theirSight(inputs);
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
  const play: Play = { ...planned, inputs };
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
