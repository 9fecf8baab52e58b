import { STONE_COUNT } from '../../src/rules/board';
import { linear, shape } from '../../src/runtime/symbols/art';
import { circle, roundRect } from '../../src/runtime/symbols/paths';
import { stillClip } from '../../src/runtime/symbols/symbol';
import { INK, SHADOW } from '../parts/palette';
import { fallingPiece } from './falling-piece';

const Y = 368;
/** From the right, so that the stones left stay together on the left. */
const hollows = Array.from({ length: STONE_COUNT }, (_, index) => 360 - index * 18.5);

/** The stones `stone0` to `stone8`. Its origin is the stage's, so they can be moved onto cells. */
export const tray = stillClip('tray', {
  draw: [
    shape(roundRect(198, Y - 11, 176, 28, 14), SHADOW),
    shape(
      roundRect(198, Y - 14, 176, 28, 14),
      linear([0, Y - 14], [0, Y + 14], '#d79a52', '#b06f30'),
      {
        color: INK,
        width: 1.5,
      },
    ),
    shape(
      hollows.flatMap((x) => circle(x, Y, 7)),
      linear([0, Y - 7], [0, Y + 7], '#7f431b', '#b97a3a'),
    ),
  ],
  place: hollows.map((x, index) => ({ symbol: fallingPiece, name: `stone${index}`, x, y: Y })),
});
