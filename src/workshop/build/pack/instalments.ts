/** Divides a stage by when it is needed: first what frame 1 shows, then what can follow it most cheaply. */
import { type Instalment, LISTS } from '../../../runtime/features/packs/format';
import { type ClipSymbol, type Keyframe, type Stage } from '../../../runtime/symbols/symbol';
import { isPath, isPicture } from './data';

/** About how many bytes each instalment may add to what it must hold. The first has room for a preloader's frames. */
const ALLOWANCES = [12_000, 80_000, 400_000, Infinity];
/** A frame that weighs no more, such as one that loops back, comes whatever is left. */
const TRIFLE = 150;
const BYTES_PER_SEGMENT = 3;
/** Scripts cannot be asked which exports they want first, but authors name these alike. */
const PRELOADER = /load/i;

export interface Plan {
  readonly instalments: readonly Instalment[];
  /** For each clip that comes in parts, itself with no keyframes. */
  readonly outlines: ReadonlyMap<object, ClipSymbol>;
}

export function planOf(stage: Stage): Plan {
  const planner = new Planner(stage);
  const instalments = ALLOWANCES.map((allowance, index) => planner.next(allowance, index === 0));
  const isEmpty = ({ clips, listed }: Instalment): boolean => clips.length + listed.length === 0;
  return { instalments: instalments.filter((one) => !isEmpty(one)), outlines: planner.outlines };
}

type Listed = Instalment['listed'][number];

/** A clip that comes in parts. */
interface Serial {
  /** By the frame that first needs them, with the index of each one's layer. */
  readonly frames: readonly (readonly [layer: number, keyframe: Keyframe])[][];
  reach: number;
}

class Planner {
  readonly outlines = new Map<object, ClipSymbol>();
  private readonly serials = new Map<ClipSymbol, Serial>();
  private readonly taken = new Set<unknown>();
  private awaited: Listed[];

  constructor(private readonly stage: Stage) {
    const lists = stage as Partial<Record<string, readonly object[]>> & Stage;
    this.awaited = LISTS.flatMap((list) =>
      (lists[list] ?? []).map((item, index) => ({ list, index, item })),
    );
  }

  next(allowance: number, isFirst: boolean): Instalment {
    const before = new Map([...this.serials].map(([clip, { reach }]) => [clip, reach]));
    if (isFirst) this.open(this.stage.root);
    let left = allowance;
    const afford = (value: unknown, most = left): boolean => {
      const weight = left === Infinity ? 0 : this.weigh(value, most);
      if (weight > most) return false;
      left = Math.max(0, left - weight);
      if (left !== Infinity) this.take(value);
      return true;
    };
    // A preloader's bar may jump to any of its frames, so the clips that can be finished come first.
    const rests = [...this.serials.values()].map((serial) => ({
      serial,
      weight: this.weigh(serial.frames.slice(serial.reach), allowance === Infinity ? 0 : allowance),
    }));
    for (const { serial } of rests.sort((a, b) => a.weight - b.weight))
      if (afford(serial.frames.slice(serial.reach))) serial.reach = serial.frames.length;
    for (const { item } of this.awaited.filter(isForPreloader)) afford(item);
    for (const serial of this.serials.values()) {
      while (
        serial.reach < serial.frames.length &&
        afford(serial.frames[serial.reach], Math.max(left, TRIFLE))
      )
        serial.reach++;
    }
    const listed = this.awaited.filter(
      ({ item }) => this.taken.has(item) || (!isFirst && afford(item)),
    );
    const come = new Set(listed);
    this.awaited = this.awaited.filter((one) => !come.has(one));

    const clips = [...this.serials].flatMap(([clip, { frames, reach }]) => {
      const keyframes = clip.layers.map((): Keyframe[] => []);
      for (const [layer, keyframe] of frames.slice(before.get(clip), reach).flat())
        keyframes[layer]?.push(keyframe);
      return reach === before.get(clip) ? [] : { clip, reach, keyframes };
    });
    const awaited = this.awaited.filter(({ list }) => list === 'exports').map(nameOf);
    return { root: this.stage.root, clips, listed, awaited };
  }

  /** Takes what a value shows at first: of a clip, only its first frame. */
  private open(value: unknown): void {
    if (typeof value !== 'object' || value === null || this.taken.has(value))
      return this.take(value);
    this.taken.add(value);
    if (Array.isArray(value) && isPath(value)) return;
    if (!isClip(value)) return Object.values(value).forEach((inner) => this.open(inner));
    const frames = framesOf(value);
    this.serials.set(value, { frames, reach: 1 });
    this.outlines.set(value, {
      ...value,
      layers: value.layers.map((layer) => ({ ...layer, keyframes: [] })),
    });
    this.open(frames[0]);
  }

  private take(value: unknown): void {
    this.weigh(value, Infinity, this.taken);
  }

  /** About the bytes of all in a value that is not yet taken. It stops counting above `most`. */
  private weigh(whole: unknown, most: number, met = new Set<unknown>()): number {
    let weight = 0;
    const visit = (value: unknown): void => {
      const isFile = typeof value === 'string' && isPicture(value);
      if (!isFile && (typeof value !== 'object' || value === null)) return void weight++;
      if (weight > most || this.taken.has(value) || met.has(value)) return;
      met.add(value);
      if (isFile) weight += (value.length * 3) / 4;
      else if (Array.isArray(value) && isPath(value)) weight += value.length * BYTES_PER_SEGMENT;
      else Object.values(value).forEach(visit);
    };
    visit(whole);
    return weight;
  }
}

function isClip(value: object): value is ClipSymbol {
  return 'kind' in value && value.kind === 'clip';
}

function nameOf({ item }: Listed): string {
  return (item as { name: string }).name;
}

function isForPreloader(listed: Listed): boolean {
  return listed.list === 'exports' && PRELOADER.test(nameOf(listed));
}

function framesOf({ frames: count, layers }: ClipSymbol): Serial['frames'] {
  const frames = Array.from({ length: count }, (): [number, Keyframe][] => []);
  layers.forEach(({ keyframes }, layer) => {
    let needed = 1;
    keyframes.forEach((keyframe, at) => {
      const before = keyframes[at - 1];
      // A keyframe that is out of order or of range stays so, for the movie to tell of it.
      needed = Math.min(count, Math.max(needed, before?.tween ? before.frame : keyframe.frame));
      frames[needed - 1]?.push([layer, keyframe]);
    });
  });
  return frames;
}
