import { shape } from '../../../src/runtime/symbols/art';
import { Movie } from '../../../src/runtime/timeline/movie';
import { rect } from '../../../src/runtime/symbols/paths';

export const SQUARE = [shape(rect(0, 0, 10, 10), '#000000')];

/** A clip symbol. Each argument after the frame count is a layer's keyframes, top layer first. */
export function clip(name, frames, ...layers) {
  const named = layers.map((keyframes, index) => ({ name: `layer ${index + 1}`, keyframes }));
  return { kind: 'clip' as const, name, frames, layers: named };
}

/** A clip whose every frame runs the script "log". */
export function logger(frames, ...layers) {
  const logs = Array.from({ length: frames }, (_, index) => ({ frame: index + 1, script: 'log' }));
  return clip('logger', frames, logs, ...layers);
}

/** A layer that holds one named instance from a frame on. */
export function holding(symbol, name, frame = 1, more = {}) {
  return [{ frame, place: [{ symbol, name, ...more }] }];
}

/**
 * Starts a movie. The script "log" notes its clip and the frame that it was queued for, as in
 * "a2"; a script whose name starts with "say " notes the rest. `take()` empties the notes.
 */
export function play(root, scripts = {}, exports = [], options = {}, more = {}) {
  const notes: string[] = [];
  const sayings = [...JSON.stringify([root, exports]).matchAll(/"(say [^"]*)"/g)].map((m) => m[1]);
  const silent = Object.fromEntries([...sayings, 'log'].map((name) => [name, () => {}]));
  const script = ({ clip, name, frame }) => {
    if (name === 'log') notes.push(`${clip._parent ? clip._name : 'root'}${frame}`);
    if (name.startsWith('say ')) notes.push(name.slice(4));
  };
  const movie = new Movie(
    {
      ...{ width: 100, height: 100, frameRate: 12, background: '#ffffff', root, exports },
      ...more,
      scripts: { ...silent, stop: (self) => self.stop(), ...scripts },
    },
    { ...options, listeners: { script, trace: (line) => notes.push(line) } },
  );
  const take = () => notes.splice(0);
  return {
    movie,
    root: movie.root,
    take,
    /** What some ticks note. */
    tick(count = 1) {
      take();
      for (let tick = 0; tick < count; tick++) movie.tick();
      return take();
    },
    /** What a change made from outside notes. */
    run(change) {
      take();
      movie.run(change);
      return take();
    },
  };
}
