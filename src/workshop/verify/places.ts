/** Where two pictures really differ, smoothing aside. */
import type { Rectangle } from '../../runtime/player/rectangle';
import type { Picture } from '../lockstep/pixels';

/** How far a channel may lie outside what smoothing explains, out of 255: more where there is contrast. */
const TOLERANCE = { flat: 8, ofContrast: 0.3, most: 40 };
/** How far smoothing may move an edge, in pixels. */
const REACH = 0.6;
/** A canvas covers a pixel in quarters of its height, so any edge may be off by one of those. */
const STEP = 0.25;
const CELL = 8;
/** Fewer stray pixels than this, in cells that touch, are noise. */
const LEAST_PIXELS = 3;
const MARK = [255, 0, 80, 255];
const MARK_MARGIN = 8;

/** Boxes round what differs in two pictures of one size, with the most pixels first. */
export function placesOfDifference(first: Picture, second: Picture): Rectangle[] {
  const { width, height } = first;
  const [a, b] = [wordsOf(first), wordsOf(second)];
  const columns = Math.ceil(width / CELL) + 1;
  const strays = new Map<number, number>();
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (a[pixel] === b[pixel]) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const [there, back] = [isSmoothing(first, second, x, y), isSmoothing(second, first, x, y)];
    // On the rim, the other side of an edge may lie outside the picture.
    const isOnRim = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    if (isOnRim ? there || back : there && back) continue;
    const cell = Math.floor(y / CELL) * columns + Math.floor(x / CELL);
    strays.set(cell, (strays.get(cell) ?? 0) + 1);
  }
  return patchesOf(strays, columns)
    .filter(({ pixels }) => pixels >= LEAST_PIXELS)
    .sort((one, other) => other.pixels - one.pixels)
    .map(({ box }) => box);
}

/**
 * The same, for pictures that were not both drawn on a canvas. WebGL smooths edges and places
 * hairlines in another way, so each square of `grain` pixels is first averaged into one.
 */
export function placesAtGrain(first: Picture, second: Picture, grain: number): Rectangle[] {
  if (grain === 1) return placesOfDifference(first, second);
  return placesOfDifference(averaged(first, grain), averaged(second, grain)).map((place) => ({
    x: grain * place.x,
    y: grain * place.y,
    width: grain * place.width,
    height: grain * place.height,
  }));
}

function averaged(picture: Picture, grain: number): Picture {
  const [width, height] = [Math.ceil(picture.width / grain), Math.ceil(picture.height / grain)];
  const sums = new Float32Array(4 * width * height);
  for (let y = 0; y < height * grain; y++) {
    const row = Math.min(y, picture.height - 1) * picture.width;
    for (let x = 0; x < width * grain; x++) {
      const from = 4 * (row + Math.min(x, picture.width - 1));
      const to = 4 * (Math.floor(y / grain) * width + Math.floor(x / grain));
      for (let channel = 0; channel < 3; channel++)
        sums[to + channel] =
          (sums[to + channel] ?? 0) + (picture.data[from + channel] ?? 0) / grain ** 2;
    }
  }
  return { width, height, data: new Uint8ClampedArray(sums) };
}

/** A copy of a picture, with a frame round each place. */
export function marked(picture: ImageData, places: readonly Rectangle[]): ImageData {
  const { width, height } = picture;
  const copy = new ImageData(picture.data.slice(), width, height);
  for (const place of places) {
    const [left, top] = [place.x - MARK_MARGIN, place.y - MARK_MARGIN];
    const right = place.x + place.width + MARK_MARGIN;
    const bottom = place.y + place.height + MARK_MARGIN;
    for (let y = Math.max(top, 0); y < Math.min(bottom, height); y++) {
      for (let x = Math.max(left, 0); x < Math.min(right, width); x++) {
        const fromEdge = Math.min(x - left, right - 1 - x, y - top, bottom - 1 - y);
        if (fromEdge < 2) copy.data.set(MARK, 4 * (y * width + x));
      }
    }
  }
  return copy;
}

function wordsOf({ data }: Picture): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}

/** Whether one picture's pixel is what the other's would be, were its edges moved within reach. */
function isSmoothing(one: Picture, other: Picture, x: number, y: number): boolean {
  const { width, height, data } = other;
  for (let channel = 0; channel < 3; channel++) {
    const at = 4 * (y * width + x) + channel;
    const here = data[at] ?? 0;
    const gap = (one.data[at] ?? 0) - here;
    if (Math.abs(gap) <= TOLERANCE.flat) continue;
    let [least, most] = [here, here];
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
        const beside = data[4 * (row * width + column) + channel] ?? 0;
        least = Math.min(least, beside);
        most = Math.max(most, beside);
      }
    }
    const room = gap > 0 ? most - here : here - least;
    const contrast = most - least;
    const explained = Math.max(Math.min(room, REACH * contrast), STEP * contrast);
    const tolerance = Math.min(TOLERANCE.flat + TOLERANCE.ofContrast * contrast, TOLERANCE.most);
    if (Math.abs(gap) > explained + tolerance) return false;
  }
  return true;
}

/** Joins cells that touch. */
function patchesOf(
  strays: ReadonlyMap<number, number>,
  columns: number,
): { box: Rectangle; pixels: number }[] {
  const steps = [-columns, 0, columns].flatMap((down) => [down - 1, down, down + 1]);
  const unjoined = new Set(strays.keys());
  const patches = [];
  for (const start of unjoined) {
    const cells = new Set([start]);
    let [left, top, right, bottom, pixels] = [Infinity, Infinity, 0, 0, 0];
    for (const cell of cells) {
      unjoined.delete(cell);
      for (const step of steps) if (unjoined.has(cell + step)) cells.add(cell + step);
      const [x, y] = [CELL * (cell % columns), CELL * Math.floor(cell / columns)];
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + CELL), Math.max(bottom, y + CELL)];
      pixels += strays.get(cell) ?? 0;
    }
    patches.push({ box: { x: left, y: top, width: right - left, height: bottom - top }, pixels });
  }
  return patches;
}
