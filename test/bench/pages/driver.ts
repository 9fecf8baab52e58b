// Runs before a player's page does, and gives that player a recorded play, frame by frame.
import { factsOf } from '../../../src/runtime/features/key-facts';
import { flashDice } from '../../../src/workshop/lockstep/dice';
import { type Playable, give } from '../../../src/workshop/lockstep/lockstep';
import { silenceRuffle } from '../../../src/workshop/lockstep/ruffle/silence';
import type { Play } from '../games/record';
import { DrivenClock } from './driven-clock';

/** Out of 255. An edge is smoothed differently where a patch cuts its curve. */
const SMOOTHING = 127;
/** In a hurry the browser gets a display frame this often, to paint and to free what it has been given. */
const FRAMES_TO_A_PICTURE = 10;

const realNow = performance.now.bind(performance);
const requestFrame = requestAnimationFrame.bind(window);
const displayFrame = () => new Promise(requestFrame);
const isRuffle = location.pathname.endsWith('ruffle.html');
const clock = new DrivenClock();
let play: Play;
let frame = 0;

/** Settles in a task of its own: after the painting, if it is asked for in a display frame. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** Ours decodes and holds its sounds as ever, and keeps their time, but mixes none. Nor does Ruffle. */
function silenceOurs() {
  const ignore = () => undefined;
  Object.assign(AudioBufferSourceNode.prototype, { start: ignore, stop: ignore });
  const unheard = () =>
    Object.defineProperties(new OfflineAudioContext(2, 1, 48_000), {
      state: { value: 'running' },
      currentTime: { get: () => clock.time / 1000 },
    });
  window.AudioContext = new Proxy(AudioContext, { construct: unheard });
}

const canvas = () =>
  (document.querySelector('ruffle-player')?.shadowRoot ?? document).querySelector('canvas');

let [point, isHeld] = [[0, 0], false];
function dispatchPointer(type: string) {
  const mouse = { pointerType: 'mouse', isPrimary: true, bubbles: true, buttons: Number(isHeld) };
  const event = new PointerEvent(type, { ...mouse, clientX: point[0], clientY: point[1] });
  // Ruffle reads these, and cuts them down to a twentieth of a pixel.
  Object.defineProperties(event, {
    offsetX: { value: point[0] + 1 / 80 },
    offsetY: { value: point[1] + 1 / 80 },
  });
  canvas().dispatchEvent(event);
}

function dispatchKey(type: string, key: string) {
  const { code: keyCode, place: code } = factsOf(key);
  document.body.dispatchEvent(new KeyboardEvent(type, { key, code, keyCode, bubbles: true }));
}

const user: Playable = {
  tick: () => clock.advanceTo((++frame * 1000) / play.frameRate),
  pointer: {
    moveTo(to) {
      if (to) point = [...to];
      dispatchPointer(to ? 'pointermove' : 'pointerleave');
    },
    down: () => ((isHeld = true), dispatchPointer('pointerdown')),
    up: () => ((isHeld = false), dispatchPointer('pointerup')),
    click(at) {
      const resting = point;
      this.moveTo(at);
      this.down();
      this.up();
      this.moveTo(resting);
    },
  },
  keyboard: { down: (key) => dispatchKey('keydown', key), up: (key) => dispatchKey('keyup', key) },
};

function playFrame() {
  const wasAsleep = !clock.isFrameWanted;
  for (const input of play.frames[frame]) give(user, input);
  // A real display would have a frame before the next tick is due.
  if (wasAsleep) clock.animate();
  user.tick();
}

async function begin(recorded: Play) {
  play = recorded;
  while (!window['loaded']) await displayFrame();
  await window['loaded'];
  clock.animate();
  if (!isRuffle) return clock.driveTimeouts();
  clock.animate(1000 / play.frameRate);
  // It hears keys only while it believes that it has the focus.
  canvas().dispatchEvent(new FocusEvent('focusin', { bubbles: true, composed: true }));
}

/** It leaves nothing behind that would slow a timed frame. */
function setPainting(isOn: boolean) {
  const context = canvas().getContext('2d');
  for (const name of ['fill', 'stroke', 'fillRect', 'clearRect', 'drawImage', 'clip']) {
    if (isOn) Reflect.deleteProperty(context, name);
    else context[name] = () => undefined;
  }
}

/** Every frame is run, though few are shown. Ruffle, which would take an hour over them, paints only those. */
async function hurry(frames: number) {
  for (let count = 1; count <= frames; count++) {
    const isShown = count % FRAMES_TO_A_PICTURE === 0 || count === frames;
    if (isRuffle) setPainting(isShown);
    playFrame();
    await (isShown ? displayFrame() : nextTask());
  }
}

/** Until all that has been painted is on the screen. */
async function rest() {
  for (let wait = 0; wait < 3; wait++) await displayFrame();
}

/** Shows each frame, and gives how long each kept the page busy. One that is slept through is not waited for. */
async function show(frames: number) {
  const times = [];
  while (times.length < frames) {
    if (clock.isFrameWanted || play.frames[frame].length > 0) await displayFrame();
    const start = realNow();
    playFrame();
    await nextTask();
    times.push(realNow() - start);
  }
  await rest();
  return times;
}

async function reachRatio(ratio: number) {
  await rest();
  // An emulated screen does not announce its new ratio.
  visualViewport.dispatchEvent(new Event('resize'));
  clock.animate();
  const { width, clientWidth } = canvas();
  if (Math.abs(width - ratio * clientWidth) > ratio)
    throw new Error(`${clientWidth} px have ${width} pixels`);
}

/** How many pixels that were painted in patches, or copied, are not those of a whole drawing. */
function stalePixels() {
  if (isRuffle) return 0;
  const stage = canvas();
  const pixels = () => {
    const copy = new OffscreenCanvas(stage.width, stage.height).getContext('2d');
    copy.fillStyle = stage.style.background;
    copy.fillRect(0, 0, stage.width, stage.height);
    copy.drawImage(stage, 0, 0);
    return copy.getImageData(0, 0, stage.width, stage.height).data;
  };
  // A caret blinks by the real clock, and may have asked for a drawing since the last frame.
  clock.animate();
  const patched = pixels();
  // A viewport answers this by drawing everything.
  stage.dispatchEvent(new Event('contextrestored'));
  const stale = new Set<number>();
  pixels().forEach((value, at) => Math.abs(value - patched[at]) > SMOOTHING && stale.add(at >> 2));
  return stale.size;
}

if (isRuffle) silenceRuffle();
else silenceOurs();
Object.assign(window, {
  begin,
  hurry,
  rest,
  show,
  reachRatio,
  stalePixels,
  dice: flashDice(Date.now),
  open: () => null,
});
