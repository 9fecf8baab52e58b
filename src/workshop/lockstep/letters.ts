/**
 * Makes both players draw a device font's letters in one way, so that a picture can tell an 8 from
 * a 9. Each still chooses the letter, its font, colour and place. It runs inside their frames.
 */
import { readableCanvas } from './picture';
import { replace } from './replace';

type Part = readonly [left: number, top: number, width: number, height: number];

interface Letter {
  readonly text: string;
  readonly font: string;
  readonly x: number;
  readonly y: number;
}

/** A letter, ready to be drawn, and where its origin lies in it. */
interface Stamp {
  readonly image: OffscreenCanvas;
  readonly x: number;
  readonly y: number;
}

/** In pixels of Ruffle's sheet. */
const LARGEST_LETTER = 200;
/** A stamp is this many times as fine as the picture, up to the largest size. */
const FINENESS = 2;
const LARGEST_STAMP = 256;
const MOST_STAMPS = 2000;

let isUnsnapped = false;

/** Draws text as pictures. A browser moves text to whole pixels, which makes a hair's breadth one. */
export function unsnapLetters(): void {
  if (isUnsnapped) return;
  isUnsnapped = true;
  const stamps = new Map<string, Stamp>();
  replace(CanvasRenderingContext2D.prototype, 'fillText', (context, [text, x, y]) => {
    const { font, fillStyle, textAlign, textBaseline } = context;
    const size = Number(/([\d.]+)px/.exec(font)?.[1]);
    const { c, d } = context.getTransform();
    const fine = Math.min(Math.round(FINENESS * size * Math.hypot(c, d)), LARGEST_STAMP);
    if (!(fine > 0)) return;
    const style = {
      font: font.replace(/[\d.]+px/, `${fine}px`),
      fillStyle,
      textAlign,
      textBaseline,
    };
    const key = JSON.stringify([text, style]);
    if (stamps.size > MOST_STAMPS) stamps.clear();
    const stamp = stamps.get(key) ?? stampOf(text, style);
    stamps.set(key, stamp);
    context.save();
    context.transform(size / fine, 0, 0, size / fine, x, y);
    context.imageSmoothingEnabled = true;
    context.drawImage(stamp.image, -stamp.x, -stamp.y);
    context.restore();
  });
}

function stampOf(text: string, style: Partial<OffscreenCanvasRenderingContext2D>): Stamp {
  const image = new OffscreenCanvas(1, 1);
  const context = image.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no 2D canvas');
  const box = Object.assign(context, style).measureText(text);
  const [x, y] = [
    Math.ceil(box.actualBoundingBoxLeft) + 2,
    Math.ceil(box.actualBoundingBoxAscent) + 2,
  ];
  image.width = x + Math.ceil(box.actualBoundingBoxRight) + 2;
  image.height = y + Math.ceil(box.actualBoundingBoxDescent) + 2;
  // A change of size has cleared the style.
  Object.assign(context, style).fillText(text, x, y);
  return { image, x, y };
}

/**
 * Ruffle draws each letter once, large, into a sheet of them, and shrinks that part of the sheet.
 * This knows such a part by its pixels, and draws the letter in its place.
 */
export function redrawRufflesLetters(): void {
  unsnapLetters();
  const byDigest = new Map<string, Letter>();
  const sheets = new WeakMap<object, Map<string, Letter | undefined>>();
  const offscreen = OffscreenCanvasRenderingContext2D.prototype;
  let last: Letter | undefined;

  replace(offscreen, 'fillText', (context, [text, x, y], fillText) => {
    last = { text, x, y, font: Reflect.get(offscreen, 'font', context) };
    fillText(text, x, y);
  });
  replace(offscreen, 'getImageData', (_, given, getImageData) => {
    const pixels = getImageData(...given);
    const ink = inkIn(pixels);
    if (last && ink) byDigest.set(ink.digest, { ...last, x: last.x - ink.x, y: last.y - ink.y });
    return pixels;
  });

  replace(CanvasRenderingContext2D.prototype, 'putImageData', ({ canvas }, given, put) => {
    sheets.delete(canvas);
    put(...given);
  });

  function letterIn(sheet: HTMLCanvasElement, part: Part): Letter | undefined {
    const known = sheets.get(sheet) ?? new Map<string, Letter | undefined>();
    sheets.set(sheet, known);
    if (!known.has(String(part))) {
      const copy = readableCanvas(part[2], part[3]);
      copy.drawImage(sheet, -part[0], -part[1]);
      const ink = inkIn(copy.getImageData(0, 0, part[2], part[3]));
      const letter = ink && byDigest.get(ink.digest);
      known.set(String(part), letter && { ...letter, x: letter.x + ink.x, y: letter.y + ink.y });
    }
    return known.get(String(part));
  }

  replace(CanvasRenderingContext2D.prototype, 'drawImage', (context, given, drawImage) => {
    const [sheet, left, top, width, height, x, y] = given;
    const isSmall = width > 0 && height > 0 && Math.max(width, height) <= LARGEST_LETTER;
    const letter =
      isSmall && sheet instanceof HTMLCanvasElement && letterIn(sheet, [left, top, width, height]);
    if (!letter) return drawImage(...given);
    context.save();
    Object.assign(context, { font: letter.font, fillStyle: colorOf(context), filter: 'none' });
    context.fillText(letter.text, x + letter.x, y + letter.y);
    context.restore();
  });
}

/** Ruffle's letters are white, and it colours them with a matrix filter, which is very slow. */
function colorOf({ canvas, filter }: CanvasRenderingContext2D): string {
  if (filter === 'none') return '#fff';
  const values = canvas.querySelector('feColorMatrix')?.getAttribute('values') ?? '';
  const matrix = values.split(' ').map(Number);
  const channel = (row: number): number => (matrix[6 * row] ?? 1) + (matrix[5 * row + 4] ?? 0);
  return `rgb(${[0, 1, 2].map((row) => 255 * channel(row)).join(' ')} / ${channel(3)})`;
}

/** The first pixel that is not clear, and a digest of all that are not, whatever lies round them. */
function inkIn({ width, data }: ImageData): { x: number; y: number; digest: string } | undefined {
  let [first, count, hash] = [0, 0, 0];
  for (let pixel = 0; 4 * pixel < data.length; pixel++) {
    const alpha = data[4 * pixel + 3] ?? 0;
    if (alpha === 0) continue;
    if (count++ === 0) first = pixel;
    hash = Math.imul(hash ^ alpha, 16777619) + 1;
  }
  if (count === 0) return undefined;
  return { x: first % width, y: Math.floor(first / width), digest: `${count} ${hash}` };
}
