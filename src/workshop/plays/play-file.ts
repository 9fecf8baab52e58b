/** The files of a project's `test/plays`. Their format is in docs/import.md. */
import type { Point } from '../../runtime/symbols/art';
import type { Input } from '../lockstep/lockstep';
import {
  type StepFormat,
  inputOf,
  isInputFile,
  isPoint,
  readInputFile,
  readSteps,
  writeSteps,
} from './input-file';

export const PLAYS_FOLDER = 'test/plays/';
/** The names of the plays that exploring writes, and replaces. */
export const EXPLORED = /^explored-\d+$/i;

/** The steps after it start when the movie first shows these symbols, however soon or late that is. */
export interface Cue {
  /** What messages call it. */
  readonly scene: string;
  readonly shows: readonly string[];
}

/** The pointer moves onto the thing that has this path, which was at that point. */
export interface Aim {
  readonly on: string;
  readonly at: Point;
}

export type Step = Input | Cue | Aim;

export interface AimedPlay {
  readonly seed: number;
  readonly steps: readonly Step[];
  /** It is an input file of `verify`'s, and has the dice that it has there. */
  readonly isInput?: boolean;
}

const PLAY_FORMAT: StepFormat<Step> = { name: 'nine-stones play', stepOf };

export function isCue(step: Step | undefined): step is Cue {
  return typeof step === 'object' && 'scene' in step;
}

export function isAim(step: Step | undefined): step is Aim {
  return typeof step === 'object' && 'on' in step;
}

export function writePlayFile({ seed, steps }: AimedPlay): string {
  return writeSteps(PLAY_FORMAT, seed, steps);
}

/** Takes the parsed JSON of a play, or of an input file. Throws an InputFileError. */
export function readPlayFile(json: unknown): AimedPlay {
  if (!isInputFile(json)) return readSteps(PLAY_FORMAT, json);
  const { seed, inputs } = readInputFile(json);
  return { seed, steps: inputs, isInput: true };
}

function stepOf(json: unknown): Step {
  const { scene, shows, on, at } = Object(json) as Record<string, unknown>;
  if (scene !== undefined) {
    const isNamed = Array.isArray(shows) && shows.every((name) => typeof name === 'string');
    if (typeof scene === 'string' && isNamed && shows.length > 0) return { scene, shows };
    throw new Error('"scene" must be a name, and have the names of some symbols in "shows"');
  }
  if (on === undefined) return inputOf(json);
  if (typeof on === 'string' && isPoint(at)) return { on, at };
  throw new Error('"on" must be a path, and have a point in "at"');
}
