// Runs before a player's page does. It gives the player one frame of its movie in each display frame,
// so both players draw the same frames, and the browser paints and shows every one.
import { seededRandom } from '../../../src/rules/dice';
import { HandClock } from '../../../src/workshop/lockstep/ruffle/clock';
import type { Gesture } from '../imported/gestures';

const nextDisplayFrame = requestAnimationFrame.bind(window);
const clock = new HandClock();
const request = requestAnimationFrame;
let isAskedFor = false;
window.requestAnimationFrame = (callback) => {
  isAskedFor = true;
  return request(callback);
};

const dice = seededRandom(1);
Math.random = () => dice(2 ** 32) / 2 ** 32;
// A streamed sound would set Ruffle's pace.
if (location.pathname.endsWith('ruffle.html')) Reflect.deleteProperty(window, 'AudioContext');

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
    if (isAskedFor && asked++ % framesAtOnce === 0) await new Promise(nextDisplayFrame);
    isAskedFor = false;
    clock.advance(1000 / frameRate);
  }
  // By then the last picture has been painted.
  for (let wait = 0; wait < 2; wait++) await new Promise(nextDisplayFrame);
  return asked;
};
