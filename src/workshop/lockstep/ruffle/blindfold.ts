// Runs inside the frame. Ruffle draws every frame, which takes far longer than running it.
import { replace } from '../replace';

/** What puts pixels on a canvas, in two dimensions or in WebGL. */
const DRAWING = (
  'fill stroke fillRect clearRect drawImage clip setTransform resetTransform ' +
  'drawArrays drawElements drawArraysInstanced drawElementsInstanced clear clearBufferfv blitFramebuffer'
).split(' ');

let isBlindNow = false;
let isWatchingPaths = false;

/** What is not drawn. `stage` spares WebGL's targets of any other size, such as a `BitmapData`. */
export type Blindness = 'none' | 'stage' | 'all';

/** Makes a canvas ignore what Ruffle draws on it, or heed it again. */
export function blindfold(canvas: HTMLCanvasElement, blindness: Blindness): void {
  isBlindNow = blindness !== 'none';
  if (isBlindNow && !isWatchingPaths) watchPaths();
  const context = canvas.getContext('2d') ?? canvas.getContext('webgl2') ?? {};
  const names = DRAWING.filter((one) => one in context);
  for (const name of [...names, 'viewport']) Reflect.deleteProperty(context, name);
  if (!isBlindNow) return;
  if (blindness === 'all' || !(context instanceof WebGL2RenderingContext)) {
    for (const name of names) Reflect.set(context, name, ignore);
    return;
  }
  let isAtStage = false;
  replace(context, 'viewport', (_, [x, y, width, height], viewport) => {
    isAtStage = width === canvas.width && height === canvas.height;
    viewport(x, y, width, height);
  });
  for (const name of names as 'clear'[])
    replace(context, name, (_, given, draw) => (isAtStage ? undefined : draw(...given)));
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
