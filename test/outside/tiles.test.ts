import { compareTiles } from './tiles';

const WHITE = [255, 255, 255];

/** A row of tiles, each of one grey. */
function picture(...greys: number[]) {
  const width = 8 * greys.length;
  const data = new Uint8ClampedArray(4 * 8 * width).map((_, at) => greys[((at >> 2) % width) >> 3]);
  return { width, height: 8, data };
}

test('plain background is not counted, and 24 of 255 is the most that a tile may be off', () => {
  const score = compareTiles(picture(255, 100, 100, 255, 0), picture(255, 124, 125, 0, 0), WHITE);
  expect(score).toEqual({
    share: 0.5,
    differing: [
      [16, 0],
      [24, 0],
    ],
  });
});

test('pictures of two sizes have nothing in common', () => {
  expect(compareTiles(picture(0), picture(0, 0), WHITE).share).toBe(0);
});
