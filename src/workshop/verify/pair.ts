import type { Rectangle } from '../../runtime/player/rectangle';
import { type Input, type StageSize, give } from '../lockstep/lockstep';
import type { PortFrame } from '../lockstep/port/frame';
import type { PictureSize, PortFiles } from '../lockstep/port/messages';
import type { RuffleFrame } from '../lockstep/ruffle/frame';
import { type ServedFiles, dataFilesOf } from '../lockstep/served-files';
import { Tag } from '../../swf/format';
import { isSwf } from '../../swf/read/containers';
import { SwfFile } from '../../swf/read/file';
import { SwfError } from '../../swf/read/limits';
import { oldFontsIn } from '../../swf/read/fonts';
import { namesBitmapData, usesFlash8Graphics } from '../../swf/read/graphics';
import { withoutNetwork } from '../../swf/without-network';
import { placesAtGrain } from './places';

const WEBGL_GRAIN = 3;
const LOANS: readonly number[] = [Tag.ImportAssets, Tag.ImportAssets2];

/** What one player shows, and what it has traced since it was last looked at. */
export interface Sight {
  readonly picture: ImageData;
  readonly traces: readonly string[];
  /** The side of the squares of pixels by which its picture is to be compared, if not 1. */
  readonly grain?: number;
}

/** The first line that the two traced differently. One that traced less has none. */
export interface TraceDifference {
  readonly ours: string | undefined;
  readonly theirs: string | undefined;
}

export interface Verdict {
  readonly isSame: boolean;
  readonly ours: Sight;
  readonly theirs: Sight;
  /** Where the pictures differ, in their own pixels, the worst first. */
  readonly places: readonly Rectangle[];
  readonly trace: TraceDifference | undefined;
}

export function sightOf(ruffle: RuffleFrame): Sight {
  return { picture: ruffle.pixels(), traces: ruffle.takeTraces(), grain: grainOf(ruffle) };
}

export function grainOf(ruffle: RuffleFrame): number {
  return ruffle.drawsFilters ? WEBGL_GRAIN : 1;
}

export function traceDifference(
  ours: readonly string[],
  theirs: readonly string[],
): TraceDifference | undefined {
  const longer = ours.length > theirs.length ? ours : theirs;
  const line = longer.findIndex((_, at) => ours[at] !== theirs[at]);
  return line < 0 ? undefined : { ours: ours[line], theirs: theirs[line] };
}

async function portSightOf(port: PortFrame, size?: PictureSize): Promise<Sight> {
  return { picture: await port.pixels(size), traces: port.takeTraces() };
}

export function verdictOn(ours: Sight, theirs: Sight): Verdict {
  const places = placesAtGrain(ours.picture, theirs.picture, theirs.grain ?? 1);
  const trace = traceDifference(ours.traces, theirs.traces);
  return { isSame: places.length === 0 && !trace, ours, theirs, places, trace };
}

function opens(file: Uint8Array): boolean {
  try {
    return isSwf(file) && Boolean(new SwfFile(file));
  } catch (error) {
    if (error instanceof SwfError) return false;
    throw error;
  }
}

/**
 * A SWF in Ruffle and its port, under one clock, dice and input. Pictures are compared at the size
 * of Ruffle's frame. Await each call before the next; any may throw what the two frames throw.
 */
export class Pair {
  /** Those that have run, counting frame 1. */
  frames = 0;
  /** All that was given since `load`: what an input file holds. */
  readonly inputs: Input[] = [];
  private size: PictureSize | undefined;

  constructor(
    readonly ruffle: RuffleFrame,
    readonly port: PortFrame,
    /** The original's own files. Ruffle is served the project's data in place of any of them. */
    private readonly beside: ServedFiles = new Map(),
  ) {
    ruffle.isCompared = port.isCompared = true;
  }

  /** Runs frame 1 in both. A PortFrame plays one movie, so each load needs a new pair. */
  async load(swf: Uint8Array, files: PortFiles, seed = 0): Promise<StageSize> {
    await Promise.all([this.loadRuffle(swf, files, seed), this.loadPort(swf, files, seed)]);
    this.size = this.ruffle.size;
    return this.ruffle.size;
  }

  async give(input: Input): Promise<void> {
    await this.givePort(input);
    give(this.ruffle, input);
  }

  /** Ruffle's half of `load`, with the renderer that the movie needs. */
  loadRuffle(swf: Uint8Array, files: PortFiles, seed: number): Promise<void> {
    this.prepareRuffle(swf, files);
    return this.ruffle.load(withoutNetwork(swf), seed);
  }

  /** For a caller who loads Ruffle itself. */
  prepareRuffle(swf: Uint8Array, files: PortFiles): void {
    this.ruffle.drawsFilters = this.swfsWith(swf).some(usesFlash8Graphics);
    this.ruffle.drawsBitmapData = this.swfsWith(swf).some(namesBitmapData);
    this.ruffle.files = new Map([...this.beside, ...dataFilesOf(files)]);
    const { main, isActionScript3, frameRate } = new SwfFile(swf);
    this.ruffle.loans = main.tags.filter(({ code }) => LOANS.includes(code)).length;
    this.ruffle.frameRate = isActionScript3 ? frameRate : undefined;
  }

  /** The port's half of `load`, for a caller who can do without Ruffle. */
  loadPort(swf: Uint8Array, files: PortFiles, seed: number): Promise<StageSize> {
    this.frames = 1;
    return this.port.load(files, seed, this.swfsWith(swf).flatMap(oldFontsIn));
  }

  /** The port's half of `give`. */
  givePort(input: Input): Promise<void> {
    this.inputs.push(input);
    if (input === 'tick') this.frames++;
    return this.port.give(input);
  }

  /** Compares what both show now, and what they have traced since the last verdict. */
  async verdict(): Promise<Verdict> {
    const theirs = this.theirSight();
    return verdictOn(await this.ourSight(), theirs);
  }

  theirSight(): Sight {
    const sight = sightOf(this.ruffle);
    this.size = { width: sight.picture.width, height: sight.picture.height };
    return sight;
  }

  /** At the size of Ruffle's last picture, or else of the stage. */
  ourSight(): Promise<Sight> {
    return portSightOf(this.port, this.size);
  }

  private swfsWith(swf: Uint8Array): Uint8Array[] {
    return [swf, ...[...this.beside.values()].filter(opens)];
  }
}
