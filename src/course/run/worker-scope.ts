// What EaselJS needs from a page, for a worker. It must run before EaselJS loads.
import { createjs } from '../../runtime/symbols/createjs';

function createCanvas(): OffscreenCanvas {
  const canvas = new OffscreenCanvas(1, 1);
  // EaselJS reads this canvas back on every hit test, and Chromium warns unless it was told.
  canvas.getContext('2d', { willReadFrequently: true });
  return canvas;
}

Object.assign(globalThis, { window: globalThis });
Object.assign(createjs, { createCanvas });
