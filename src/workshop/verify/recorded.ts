/** Holds any number of ports to one short play of Ruffle's, by its traces and pictures. */
import { usesFlash8Graphics } from '../../swf/read/graphics';
import { give } from '../lockstep/lockstep';
import type { ProjectFiles } from '../lockstep/port/messages';
import type { RuffleFrame } from '../lockstep/ruffle/frame';
import { unseenPort } from '../lockstep/unseen-frame';
import { type Play, framesIn } from '../plays/input-file';
import { Acceptance } from './accepted';
import { EVERY_FRAME, compare } from './comparison';
import type { Original } from './original';
import type { Outcome } from './outcome';
import { type Sight, sightOf } from './pair';

export interface Recording {
  readonly play: Play;
  /** At the start, on each frame and at the end, by how many inputs had been given. */
  readonly sights: ReadonlyMap<number, Sight>;
}

/** It keeps every frame's picture. Throws what a RuffleFrame throws. */
export async function recordOriginal(
  ruffle: RuffleFrame,
  swf: Uint8Array,
  play: Play,
): Promise<Recording> {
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

/** It stops at the first difference of any kind. Throws a PortError if the project does not load. */
export async function verifyAgainst(
  { play, sights }: Recording,
  files: ProjectFiles,
  { maxSeconds, signal }: { maxSeconds?: number; signal?: AbortSignal },
): Promise<Outcome> {
  let given = 0;
  const original: Original = {
    give: () => void given++,
    takeTraces: () => (sights.get(given) as Sight).traces,
    view: () => sights.get(given) as Sight,
    read: () => undefined,
  };
  const port = unseenPort(maxSeconds);
  signal?.addEventListener('abort', () => port.dispose());
  try {
    await port.load(files, play.seed);
    const sides = { original, port, acceptance: new Acceptance([]) };
    const { play: played, differences, survey, fault } = await compare(sides, play, EVERY_FRAME);
    const frames = framesIn(played.inputs);
    return { frames, plays: [play], survey, fault, differences, accepted: [], unchecked: [] };
  } finally {
    port.dispose();
  }
}
