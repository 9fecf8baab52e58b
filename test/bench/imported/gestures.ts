import { seededRandom } from '../../../src/rules/dice';
import { Movie, type MovieDefinition, type Point } from '../../../src/runtime';

export interface Gesture {
  type: `pointer${'move' | 'down' | 'up'}`;
  at: Point;
  isHeld: boolean;
}

/** Each round finds a button, presses it, drags it out and back, and lets go. */
const ROUND = 30;
const DRAG = 12;
const GRID = 20;

/** One point on each thing that takes the pointer. */
function targetsIn({ root, definition: { width, height } }: Movie): Point[] {
  const found = new Map<unknown, Point[]>();
  for (let y = 1; y < height; y += GRID) {
    for (let x = 1; x < width; x += GRID) {
      const target = root.targetAt(x, y);
      if (target) (found.get(target) ?? found.set(target, []).get(target)).push([x, y]);
    }
  }
  return [...found.values()].map((points) => points[points.length >> 1]);
}

/** The input for each frame. Left alone, most movies would wait on their first screen. */
export function gesturesFor(definition: MovieDefinition, frames: number): Gesture[][] {
  const random = seededRandom(1);
  const movie = new Movie(definition, { random, listeners: { error() {}, warning() {} } });
  const { pointer } = movie;
  let start: Point | undefined;
  return Array.from({ length: frames }, (_, frame) => {
    const step = (frame % ROUND) - (ROUND - DRAG - 1);
    if (step === 0) {
      const targets = targetsIn(movie);
      start = targets[random(targets.length)];
    }
    const gestures: Gesture[] = [];
    if (start && step >= 0) {
      const away = 2 * Math.min(step, DRAG - step);
      const at: Point = [start[0] + away, start[1] + away / 2];
      gestures.push({ type: 'pointermove', at, isHeld: step > 0 });
      pointer.moveTo(at);
      if (step === 0 || step === DRAG) {
        gestures.push({ type: step === 0 ? 'pointerdown' : 'pointerup', at, isHeld: step === 0 });
        pointer[step === 0 ? 'down' : 'up']();
      }
    }
    movie.tick();
    return gestures;
  });
}
