import { Movie, type Stage as Symbols, rect, shape, stillClip } from '../../../src/runtime';
import { type Files, withFiles } from '../../../src/runtime/features';
import {
  type Class,
  type FlashMovie,
  MovieClip,
  defineClasses,
  flashMovie,
} from '../../../src/runtime/flash';

export const square = stillClip('square', { draw: [shape(rect(0, 0, 20, 20), '#ff0000')] });

export const STAGE: Symbols = {
  width: 200,
  height: 100,
  frameRate: 10,
  background: '#ffffff',
  root: stillClip('main', {}),
};

/** Gives each class its name, by which a symbol is linked to it. */
export function named(classes: Record<string, Class>) {
  const tables = Object.entries(classes).map(([name, type]) => [
    name,
    [type, { name, isDynamic: true }],
  ]);
  return defineClasses(Object.fromEntries(tables));
}

export function play(movie: Partial<FlashMovie> = {}, files: Files = {}) {
  const errors: Error[] = [];
  const definition = withFiles(flashMovie({ ...STAGE, ...movie }), files);
  const listeners = { error: (error: Error) => errors.push(error), warning: () => undefined };
  const playing = new Movie(definition, { listeners });
  const root = playing.root.members.exposed as MovieClip;
  const tick = (count = 1) => {
    for (let left = count; left > 0; left--) playing.tick();
  };
  return { movie: playing, root, stage: root.stage, errors, tick };
}
