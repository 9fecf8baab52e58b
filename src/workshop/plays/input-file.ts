/** The file that `verify --input` replays. Its format is in docs/verify.md. */
import { MAX_SEED } from '../../rules/dice';
import { NAMED_KEYS, canBePressed } from '../../runtime/features/key-facts';
import type { Input } from '../lockstep/lockstep';

const FORMAT = 'nine-stones input';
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

/** JSON, with a step a line. A number stands for so many ticks. */
export function writeInputFile({ seed, inputs }: Play): string {
  const steps: (Input | number)[] = [];
  for (const input of inputs) {
    const last = steps.at(-1);
    if (input !== 'tick') steps.push(input);
    else if (typeof last === 'number') steps[steps.length - 1] = last + 1;
    else steps.push(1);
  }
  const lines = steps.map((step) => `\n  ${JSON.stringify(step)}`).join(',');
  return `{"format": "${FORMAT}", "version": ${VERSION}, "seed": ${seed}, "steps": [${lines}\n]}\n`;
}

/** Takes the file's parsed JSON. Throws an InputFileError that names the fault and its step. */
export function readInputFile(json: unknown): Play {
  const { format, version, seed = 0, steps } = Object(json) as Record<string, unknown>;
  if (format !== FORMAT) throw new InputFileError(`it has no "format": "${FORMAT}"`);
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
  const inputs = steps.flatMap((step: unknown, index): Input[] => {
    try {
      if (!isWhole(step)) return [inputOf(step)];
      frames += step;
      if (frames > MAX_FRAMES) throw new Error(`over ${MAX_FRAMES.toLocaleString('en')} frames`);
      return Array<Input>(step).fill('tick');
    } catch (error) {
      throw new InputFileError(`step ${index + 1}: ${(error as Error).message}`);
    }
  });
  return { seed, inputs };
}

function inputOf(step: unknown): Input {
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

function isPoint(value: unknown): value is [number, number] {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
}

function shown(value: unknown): string {
  return value === undefined ? 'missing' : JSON.stringify(value).slice(0, 40);
}
