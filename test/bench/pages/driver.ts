// Runs before a player's page does. It gives the player one frame of its movie in each display frame,
// so both players draw the same frames, and the browser paints and shows every one.
import { seededRandom } from '../../../src/rules/dice';
import { dateAt, replaceDate } from '../../../src/workshop/lockstep/date';
import { silenceRuffle } from '../../../src/workshop/lockstep/ruffle/silence';
import type { Gesture } from '../imported/gestures';

/** Each step is this much too long, so that rounding never drops a frame. */
const SLIVER_MS = 1e-5;
/** Out of 255. An edge is smoothed differently where a patch cuts its curve. */
const SMOOTHING = 127;

const nextDisplayFrame = requestAnimationFrame.bind(window);
let time = 0;
let lastHandle = 0;
let callbacks = new Map<number, FrameRequestCallback>();
performance.now = () => time;
replaceDate(() => dateAt(0, time));
window.requestAnimationFrame = (callback) => (callbacks.set(++lastHandle, callback), lastHandle);
window.cancelAnimationFrame = (handle) => callbacks.delete(handle);

// Ours calls a movie's timers from timeouts, where Ruffle does so in its frames.
const timeouts = new Map<number, { due: number; call: () => void }>();
function driveTimeouts() {
  const cancel = clearTimeout.bind(window);
  Object.assign(window, {
    setTimeout(call: () => void, delay = 0) {
      timeouts.set(-++lastHandle, { due: time + Math.max(1, delay), call });
      return -lastHandle;
    },
    clearTimeout: (handle: number) => timeouts.delete(handle) || cancel(handle),
  });
}

function advance(milliseconds: number) {
  const end = time + milliseconds + SLIVER_MS;
  for (;;) {
    const [handle, first] = [...timeouts].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
    if (!first || first.due > end) break;
    timeouts.delete(handle);
    time = first.due;
    first.call();
  }
  time = end;
  const due = callbacks;
  callbacks = new Map();
  due.forEach((callback) => callback(time));
}

const dice = seededRandom(1);
Math.random = () => dice(2 ** 32) / 2 ** 32;
if (location.pathname.endsWith('ruffle.html')) silenceRuffle();
else addEventListener('load', () => void window['firstFrame'].then(driveTimeouts));

function point({ type, at: [clientX, clientY], isHeld }: Gesture) {
  const canvas = (document.querySelector('ruffle-player')?.shadowRoot ?? document).querySelector(
    'canvas',
  );
  const mouse = { pointerType: 'mouse', isPrimary: true, bubbles: true, buttons: Number(isHeld) };
  canvas.dispatchEvent(new PointerEvent(type, { ...mouse, clientX, clientY }));
}

/** Each frame has its gestures. Gives how many of the frames the player asked for. */
window['play'] = async (frames: Gesture[][], frameRate: number, framesAtOnce = 1) => {
  let asked = 0;
  for (const gestures of frames) {
    gestures.forEach(point);
    if (callbacks.size > 0 && asked++ % framesAtOnce === 0) await new Promise(nextDisplayFrame);
    advance(1000 / frameRate);
  }
  // By then the last picture has been painted.
  for (let wait = 0; wait < 2; wait++) await new Promise(nextDisplayFrame);
  return asked;
};

/** Ours only: how many pixels that were painted in patches are not those of a whole drawing. */
window['stalePixels'] = () => {
  const canvas = document.querySelector('canvas');
  const pixels = () => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.fillStyle = canvas.style.background;
    copy.fillRect(0, 0, canvas.width, canvas.height);
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, canvas.width, canvas.height).data;
  };
  // A caret blinks by the real clock, and may have asked for a drawing since the last frame.
  advance(0);
  const patched = pixels();
  // A viewport answers this by drawing everything.
  canvas.dispatchEvent(new Event('contextrestored'));
  const stale = new Set<number>();
  pixels().forEach((value, at) => Math.abs(value - patched[at]) > SMOOTHING && stale.add(at >> 2));
  return stale.size;
};
