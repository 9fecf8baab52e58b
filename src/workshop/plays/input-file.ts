/** The file that `verify --input` replays. Its format is in docs/verify.md. */
import { MAX_SEED } from '../../rules/dice';
import { NAMED_KEYS, canBePressed } from '../../runtime/features/key-facts';
import type { Input } from '../lockstep/lockstep';

const VERSION = 1;
export const MAX_FRAMES = 1_000_000;

/** One play of a movie. The seed gives its date and its dice. */
export interface Play {
  readonly seed: number;
  readonly inputs: readonly Input[];
}

export class InputFileError extends Error {
  override name = 'InputFileError';
}

/** It counts frame 1. */
export function framesIn(inputs: readonly Input[]): number {
  return 1 + inputs.filter((input) => input === 'tick').length;
}

/** A kind of file that holds a seed and steps. */
export interface StepFormat<Step> {
  readonly name: string;
  /** Throws an Error that says what is wrong with a step. */
  stepOf(json: unknown): Step;
}

const INPUT_FORMAT: StepFormat<Input> = { name: 'nine-stones input', stepOf: inputOf };

export function writeInputFile({ seed, inputs }: Play): string {
  return writeSteps(INPUT_FORMAT, seed, inputs);
}

/** Takes the file's parsed JSON. Throws an InputFileError that names the fault and its step. */
export function readInputFile(json: unknown): Play {
  const { seed, steps } = readSteps(INPUT_FORMAT, json);
  return { seed, inputs: steps };
}

export function isInputFile(json: unknown): boolean {
  return (Object(json) as Record<string, unknown>).format === INPUT_FORMAT.name;
}

/** JSON, with a step a line. A number stands for so many ticks. */
export function writeSteps<Step>(
  { name }: StepFormat<Step>,
  seed: number,
  all: readonly Step[],
): string {
  const steps: (Step | number)[] = [];
  for (const step of all) {
    const last = steps.at(-1);
    if (step !== 'tick') steps.push(step);
    else if (typeof last === 'number') steps[steps.length - 1] = last + 1;
    else steps.push(1);
  }
  const lines = steps.map((step) => `\n  ${JSON.stringify(step)}`).join(',');
  return `{"format": "${name}", "version": ${VERSION}, "seed": ${seed}, "steps": [${lines}\n]}\n`;
}

export function readSteps<Step>(
  wanted: StepFormat<Step>,
  json: unknown,
): { seed: number; steps: (Step | 'tick')[] } {
  const { format, version, seed = 0, steps } = Object(json) as Record<string, unknown>;
  if (format !== wanted.name) throw new InputFileError(`it has no "format": "${wanted.name}"`);
  if (typeof version === 'string') {
    throw new InputFileError('"version" must be a number, with no quotes round it');
  }
  if (version !== VERSION) {
    throw new InputFileError(`its version is ${shown(version)}, and this release reads ${VERSION}`);
  }
  if (!isWhole(seed) || seed > MAX_SEED) {
    throw new InputFileError(`"seed" must be a whole number from 0 to ${MAX_SEED}`);
  }
  if (!Array.isArray(steps)) throw new InputFileError('"steps" must be a list');
  let frames = 1;
  const all = steps.flatMap((step: unknown, index): (Step | 'tick')[] => {
    try {
      if (!isWhole(step)) return [wanted.stepOf(step)];
      frames += step;
      if (frames > MAX_FRAMES) throw new Error(`over ${MAX_FRAMES.toLocaleString('en')} frames`);
      return Array<'tick'>(step).fill('tick');
    } catch (error) {
      throw new InputFileError(`step ${index + 1}: ${(error as Error).message}`);
    }
  });
  return { seed, steps: all };
}

export function inputOf(step: unknown): Input {
  if (step === 'down' || step === 'up' || step === 'leave' || isPoint(step)) return step;
  const [[name, value] = [], ...more] = Object.entries(Object(step) as Record<string, unknown>);
  if (more.length === 0 && name === 'click' && isPoint(value)) return { click: value };
  if (more.length === 0 && (name === 'keyDown' || name === 'keyUp') && typeof value === 'string') {
    if (!canBePressed(value)) {
      throw new Error(
        `${shown(value)} is not a key that can be pressed; give one ASCII character, or one of ${Object.keys(NAMED_KEYS).join(', ')}`,
      );
    }
    return name === 'keyDown' ? { keyDown: value } : { keyUp: value };
  }
  throw new Error(
    `expected a number of frames, [x, y], "down", "up", "leave", or one of "click", "keyDown" and "keyUp", and found ${shown(step)}`,
  );
}

function isWhole(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

export function isPoint(value: unknown): value is [number, number] {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
}

function shown(value: unknown): string {
  return value === undefined ? 'missing' : JSON.stringify(value).slice(0, 40);
}
