import { type Art, line, shape } from '../../src/runtime/symbols/art';
import { circle, mapPath, polygon, rect } from '../../src/runtime/symbols/paths';
import { stillClip } from '../../src/runtime/symbols/symbol';
import { plainPath } from '../parts/plain-path';
import { HEIGHT, STRIP, WIDTH } from './measures';

const RIPPLE = plainPath('M-9 0Q-4.5 -3 0 0Q4.5 3 9 0');

const ripples = Array.from({ length: 16 }, (_, n) =>
  mapPath(RIPPLE, (x, y) => [x + 14 + ((n * 83) % 216), y + 30 + n * 8]),
).flat();

function starfish(x: number, y: number): Art {
  const points = Array.from({ length: 10 }, (_, n) => {
    const [angle, reach] = [x + (n * Math.PI) / 5, n % 2 ? 2 : 5];
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)] as const;
  });
  return shape(polygon(points), '#f2955a', { color: '#f2955a', width: 1.5 });
}

/** The sand as the lantern shows it. A script lays the stones in it. */
export const beach = stillClip('beach', {
  draw: [
    shape(rect(0, STRIP, WIDTH, HEIGHT - STRIP), '#fbe3a8'),
    line(ripples, '#e3bf7a', 1.5),
    starfish(78, 56),
    starfish(160, 118),
    starfish(226, 70),
  ],
});

/** The same sand in the dark, where only its ripples show. */
export const darkBeach: readonly Art[] = [line(ripples, '#1b5259', 1.5)];

/** The mask. At 100% it is as wide as a full lantern shines. */
export const light = stillClip('light', { draw: [shape(circle(0, 0, 50), '#ffffff')] });
