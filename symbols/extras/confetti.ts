import { seededRandom } from '../../src/rules/dice';
import { type Color, type Point, shape } from '../../src/runtime/symbols/art';
import { polygon } from '../../src/runtime/symbols/paths';
import type { ClipSymbol, GraphicSymbol, Layer } from '../../src/runtime/symbols/symbol';
import { GOLD, INK } from '../parts/palette';

const STAR_COUNT = 15;
const COLORS: Color[] = [GOLD, '#5fd08a', '#ff7a55'];

const starPoints = Array.from({ length: 10 }, (_, index): Point => {
  const [angle, radius] = [(index * Math.PI) / 5, index % 2 ? 4.2 : 9];
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
});

const stars = COLORS.map((color, index): GraphicSymbol => ({
  kind: 'graphic',
  name: `star ${index + 1}`,
  art: [shape(polygon(starPoints), color, { color: INK, width: 1 })],
}));

const random = seededRandom(9);

/** One star is thrown up from the banner, and fades as it falls. */
function flight(symbol: GraphicSymbol, index: number): Layer {
  const spread = index / (STAR_COUNT - 1) - 0.5;
  const [x, y, rotation] = [40 + spread * 280, -90 - random(220), random(160) - 80];
  return {
    name: `star ${index + 1}`,
    keyframes: [
      { frame: 1, place: [{ symbol, x: spread * 100 }], tween: 'quadOut' },
      { frame: 8, place: [{ symbol, x, y, rotation }], tween: 'quadIn' },
      { frame: 14, place: [{ symbol, x: x * 1.1, y: y + 50, rotation: rotation * 2, alpha: 0 }] },
      { frame: 15 },
    ],
  };
}

export const confetti: ClipSymbol = {
  kind: 'clip',
  name: 'confetti',
  frames: 15,
  layers: [
    { name: 'actions', keyframes: [{ frame: 15, script: 'stop' }] },
    ...Array.from({ length: STAR_COUNT / stars.length }, () => stars)
      .flat()
      .map(flight),
  ],
};
