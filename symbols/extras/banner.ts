import { type Color, line, linear, shape } from '../../src/runtime/symbols/art';
import { roundRect } from '../../src/runtime/symbols/paths';
import type { ClipSymbol, GraphicSymbol } from '../../src/runtime/symbols/symbol';
import { lettering } from '../parts/lettering';
import { GOLD, INK, SHADOW } from '../parts/palette';

/** A rounded panel that pops up. It covers the tray, so the final position stays in sight. */
export function banner(word: string, top: Color, bottom: Color, outline: Color): ClipSymbol {
  const panel: GraphicSymbol = {
    kind: 'graphic',
    name: `${word} panel`,
    art: [
      shape(roundRect(-131, -19, 264, 44, 14), SHADOW),
      shape(roundRect(-132, -22, 264, 44, 14), linear([0, -22], [0, 22], top, bottom), {
        color: INK,
        width: 1.5,
      }),
      line(roundRect(-128, -18, 256, 36, 10), GOLD, 1.2),
      ...lettering(word, [0, word === 'success' ? 8 : 10], { size: 15, color: '#fff6d0', outline }),
    ],
  };
  return {
    kind: 'clip',
    name: `${word} banner`,
    frames: 6,
    layers: [
      { name: 'actions', keyframes: [{ frame: 6, script: 'stop' }] },
      {
        name: 'panel',
        keyframes: [
          { frame: 1, place: [{ symbol: panel, scaleX: 0.5, scaleY: 0.5 }], tween: 'backOut' },
          { frame: 6, place: [{ symbol: panel }] },
        ],
      },
    ],
  };
}
