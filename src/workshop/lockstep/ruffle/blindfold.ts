// Runs inside the frame. Ruffle draws every frame, which takes far longer than running it.
import { replace } from '../replace';

/** What puts pixels on a canvas, in two dimensions or in WebGL. */
const DRAWING = (
  'fill stroke fillRect clearRect drawImage clip setTransform resetTransform ' +
  'drawArrays drawElements drawArraysInstanced drawElementsInstanced clear clearBufferfv blitFramebuffer'
).split(' ');

let isBlindNow = false;
let isWatchingPaths = false;

/** Makes a canvas ignore what Ruffle draws on it, or heed it again. */
export function blindfold(canvas: HTMLCanvasElement, isBlind: boolean): void {
  if (isBlind && !isWatchingPaths) watchPaths();
  isBlindNow = isBlind;
  const context = canvas.getContext('2d') ?? canvas.getContext('webgl2') ?? {};
  for (const name of DRAWING.filter((one) => one in context)) {
    if (isBlind) Reflect.set(context, name, ignore);
    else Reflect.deleteProperty(context, name);
  }
}

/** Ruffle copies a path once to keep it, and copies that copy each time it draws a line or a mask. */
function watchPaths(): void {
  isWatchingPaths = true;
  const copies = new WeakSet<Path2D>();
  replace(Path2D.prototype, 'addPath', (copy, [path, matrix], addPath) => {
    if (isBlindNow && copies.has(path)) return;
    copies.add(copy);
    addPath(path, matrix);
  });
}

function ignore(): void {
  return undefined;
}
