import type { ColorTransform } from '../symbols/color';
import type { Bitmap } from './bitmaps';

export type Pixels = HTMLImageElement | HTMLCanvasElement;

/** A bitmap's files, which a browser decodes only when they are drawn. */
export interface PictureFile {
  readonly image: HTMLImageElement;
  readonly mask: HTMLImageElement | undefined;
}

/** Such a canvas stays off the graphics card, from which reading is slow. */
const TO_BE_READ = { willReadFrequently: true };

export async function loadPicture({ source, alpha }: Bitmap): Promise<PictureFile> {
  const [image, mask] = await Promise.all([
    loadImage(source),
    alpha ? loadImage(alpha) : undefined,
  ]);
  return { image, mask };
}

export function pixelsOf({ image, mask }: PictureFile): Pixels {
  if (!mask) return image;
  const stencil = blankContext(image.width, image.height, TO_BE_READ);
  stencil.drawImage(mask, 0, 0, image.width, image.height);
  const opacity = stencil.getImageData(0, 0, image.width, image.height).data;
  return changed(image, (data) => {
    for (let at = 0; at < data.length; at += 4) {
      const share = (data[at + 3] = opacity[at + 3] ?? 0) / 255;
      for (let channel = at; channel < at + 3; channel++)
        data[channel] = (data[channel] ?? 0) / share;
    }
  });
}

export function tinted(pixels: Pixels, { multiply, add }: ColorTransform): HTMLCanvasElement {
  return changed(pixels, (data) => {
    for (let at = 0; at < data.length; at += 4) {
      // What is clear stays clear, whatever is added.
      if (data[at + 3] === 0) continue;
      for (let channel = 0; channel < 4; channel++) {
        data[at + channel] =
          (data[at + channel] ?? 0) * (multiply[channel] ?? 1) + (add[channel] ?? 0);
      }
    }
  });
}

/** Chromium shrinks an image before it tiles it, which loses a fine pattern. It leaves a canvas be. */
export function copied(pixels: Pixels): Pixels {
  return contextOf(pixels).canvas;
}

/** With its edge repeated once all round, so that smoothing does not fade the edge into a seam. */
export function padded(pixels: Pixels): Pixels {
  const { width, height } = pixels;
  const context = blankContext(width + 2, height + 2);
  context.drawImage(pixels, 1, 1);
  const { canvas } = context;
  context.drawImage(pixels, 0, 0, width, 1, 1, 0, width, 1);
  context.drawImage(pixels, 0, height - 1, width, 1, 1, height + 1, width, 1);
  context.drawImage(canvas, 1, 0, 1, height + 2, 0, 0, 1, height + 2);
  context.drawImage(canvas, width, 0, 1, height + 2, width + 1, 0, 1, height + 2);
  return canvas;
}

async function loadImage(address: string): Promise<HTMLImageElement> {
  const image = new Image();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: address }));
  return image;
}

export function changed(
  pixels: Pixels,
  change: (data: Uint8ClampedArray) => void,
): HTMLCanvasElement {
  const context = contextOf(pixels, TO_BE_READ);
  const image = context.getImageData(0, 0, pixels.width, pixels.height);
  change(image.data);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

function contextOf(
  pixels: Pixels,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = blankContext(pixels.width, pixels.height, settings);
  context.drawImage(pixels, 0, 0);
  return context;
}

export function blankContext(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', settings) as CanvasRenderingContext2D;
}
