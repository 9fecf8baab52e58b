// What EaselJS needs from a page, for a worker. It must run before EaselJS loads.

function createCanvas(): OffscreenCanvas {
  const canvas = new OffscreenCanvas(1, 1);
  // EaselJS reads this canvas back on every hit test, and Chromium warns unless it was told.
  canvas.getContext('2d', { willReadFrequently: true });
  return canvas;
}

Object.assign(globalThis, { window: globalThis, createjs: { createCanvas } });

export {};
