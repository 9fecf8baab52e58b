/** What a play did, frame by frame, and the file of `test/accepted` that holds it. */
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { Moment } from '../plays/follow';
import type { Fact } from '../plays/state';

export interface FrameResult extends Moment {
  /** Counted from 1. */
  readonly frame: number;
  /** The facts that are not as in the frame before. One that is gone is undefined. */
  readonly changes: readonly (readonly [path: string, fact: Fact | undefined])[];
  /** In words, such as `traces "Level 2"`. */
  readonly events: readonly string[];
}

export interface Result {
  /** A hash of the play's steps. */
  readonly play: number;
  readonly frames: readonly FrameResult[];
  /** By the index of its cue, the frame at which each scene came. */
  readonly scenes: readonly (readonly [cue: number, frame: number])[];
}

const VERSION = 1;
const QUALITY = 9;
const GRID = 20;

/**
 * A fact in brackets, null for none, or by how many twentieths it is more than the number before. Clips
 * move on that grid, mostly at a steady pace, and so their entries repeat.
 */
type Entry = readonly [Fact] | null | number;

/** Each fact's changes lie together, since a value is most like its own last. */
interface Stored extends Omit<Result, 'frames'> {
  readonly version: number;
  /** Each frame's step and number, less those of the frame before, and its wait. */
  readonly moments: readonly number[];
  readonly events: readonly (readonly string[])[];
  /** A path, how many frames on each change comes, and the changes. */
  readonly facts: readonly (readonly [string, number[], Entry[]])[];
}

export function packed({ frames, ...rest }: Result): Uint8Array {
  const histories = new Map<
    string,
    { last: number; gaps: number[]; facts: (Fact | undefined)[] }
  >();
  for (const [at, { changes }] of frames.entries()) {
    for (const [path, fact] of changes) {
      const history = histories.get(path) ?? { last: 0, gaps: [], facts: [] };
      histories.set(path, history);
      history.gaps.push(at - history.last);
      history.facts.push(fact);
      history.last = at;
    }
  }
  const stored: Stored = {
    version: VERSION,
    ...rest,
    moments: frames.flatMap(({ step, frame, wait }, at) => {
      const before = frames[at - 1] ?? { step: 0, frame: 0 };
      return [step - before.step, frame - before.frame, wait];
    }),
    events: frames.map(({ events }) => events),
    facts: [...histories].map(([path, { gaps, facts }]) => [path, gaps, entriesOf(facts)]),
  };
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: QUALITY,
    [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
  };
  return brotliCompressSync(JSON.stringify(stored), { params });
}

/** Throws if the bytes are no result of this release's. */
export function unpacked(bytes: Uint8Array): Result {
  const stored = JSON.parse(brotliDecompressSync(bytes).toString()) as Stored;
  const { version, play, scenes, moments } = stored;
  if (version !== VERSION) throw new Error(`its version is ${version}`);
  let [step, frame] = [0, 0];
  const frames = stored.events.map((events, at) => ({
    step: (step += moments[3 * at] ?? 0),
    frame: (frame += moments[3 * at + 1] ?? 0),
    wait: moments[3 * at + 2] ?? 0,
    changes: [] as FrameResult['changes'][number][],
    events,
  }));
  for (const [path, gaps, entries] of stored.facts) {
    let [at, twentieths] = [0, 0];
    entries.forEach((entry, index) => {
      const fact = typeof entry === 'number' ? (twentieths += entry) / GRID : entry?.[0];
      frames[(at += gaps[index] ?? 0)]?.changes.push([path, fact]);
    });
  }
  return { play, frames, scenes };
}

function entriesOf(facts: readonly (Fact | undefined)[]): Entry[] {
  let last = 0;
  return facts.map((fact) => {
    if (fact === undefined) return null;
    const twentieths = typeof fact === 'number' ? Math.round(fact * GRID) : NaN;
    if (twentieths / GRID !== fact || Math.abs(twentieths) > 2 ** 50) return [fact];
    const step = twentieths - last;
    last = twentieths;
    return step;
  });
}
