// Runs inside both players' frames.
import { replace } from './replace';

/**
 * Strokes each unbroken line of every later path by itself. Ruffle does so with a shape's lines, and
 * where thin ones cross, their smoothing then adds up.
 */
export function separateStrokes(): void {
  const linesOf = new WeakMap<Path2D, Path2D[]>();
  const { moveTo, addPath } = Object.getOwnPropertyDescriptors(Path2D.prototype);
  const add = (path: Path2D, line: Path2D): void => {
    const lines = linesOf.get(path);
    if (lines) lines.push(line);
    else linesOf.set(path, [line]);
  };

  replace(Path2D.prototype, 'moveTo', (path, point, draw) => {
    const line = new Path2D();
    moveTo.value?.apply(line, point);
    add(path, line);
    draw(...point);
  });
  for (const name of ['lineTo', 'quadraticCurveTo', 'bezierCurveTo', 'closePath'] as const) {
    const draw = Reflect.get(Path2D.prototype, name) as (...given: number[]) => void;
    replace(Path2D.prototype, name, (path, given) => {
      const line = linesOf.get(path)?.at(-1);
      for (const target of line ? [path, line] : [path]) draw.apply(target, given);
    });
  }
  replace(Path2D.prototype, 'addPath', (path, [added, matrix], draw) => {
    for (const line of linesOf.get(added) ?? []) {
      const moved = new Path2D();
      addPath.value?.call(moved, line, matrix);
      add(path, moved);
    }
    draw(added, matrix);
  });
  replace(CanvasRenderingContext2D.prototype, 'stroke', (_, given, stroke) => {
    const lines = linesOf.get(given[0]);
    if (lines) for (const line of lines) stroke(line);
    else stroke(...given);
  });
}
