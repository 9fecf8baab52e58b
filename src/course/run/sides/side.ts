import type { Seen } from '../../lessons/watches';
import { createjs } from '../../../runtime/player/easel';
import type { Stage } from '../../../runtime/symbols/symbol';
import type { Playable } from '../../../workshop/lockstep/lockstep';
import type { Exports } from '../import-text';
import { PICTURE_SCALE, ProgramError } from '../recording';

const MAX_CHILDREN = 500;
/** Flash and the runtime call a nameless clip "instance7"; CreateJS leaves it nameless. */
const NAMELESS = /^(instance\d+)?$/;

/** One way to play a lesson's movie in the worker. */
export interface Side extends Playable {
  /** What the program may use without importing it. */
  readonly globals: object;
  /** Runs frame 1 with the program's scripts. */
  start(exports: Exports): void;
  look(): Seen;
  draw(): OffscreenCanvas;
}

/** An EaselJS stage on a canvas that is in no page. */
export function offscreenStage({ width, height }: Stage): [createjs.Stage, OffscreenCanvas] {
  const canvas = new OffscreenCanvas(width * PICTURE_SCALE, height * PICTURE_SCALE);
  canvas.getContext('2d', { willReadFrequently: true });
  const stage = new createjs.Stage(canvas);
  stage.set({ scaleX: PICTURE_SCALE, scaleY: PICTURE_SCALE, tickOnUpdate: false });
  return [stage, canvas];
}

/** Completes a Seen. With no art of its own, a clip is as opaque as its most opaque child. */
export function seen(
  own: Pick<Seen, 'name' | 'frame' | 'x' | 'y'> & { alpha: number; hasArt: boolean; vars: object },
  children: readonly Seen[],
): Seen {
  if (children.length > MAX_CHILDREN) {
    throw new ProgramError(`A clip has more than ${MAX_CHILDREN} children.`);
  }
  const { name, frame, x, y, alpha, hasArt } = own;
  const content = hasArt ? 100 : Math.max(0, ...children.map(({ opacity }) => opacity));
  const plain = Object.entries(own.vars).filter(([, value]) =>
    ['number', 'string', 'boolean'].includes(typeof value),
  );
  return {
    name,
    frame,
    x: Number(x),
    y: Number(y),
    opacity: Math.round(alpha * content),
    vars: Object.fromEntries(plain.map(([key, value]) => [key, String(value).slice(0, 100)])),
    children: children.filter((child) => !NAMELESS.test(child.name)),
  };
}
