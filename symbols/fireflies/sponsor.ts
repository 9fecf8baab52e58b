/** What a games portal added to Fireflies: an intro with its badge, and a line of help. */
import { encode } from 'fast-png';
import { type Bitmap, picture } from '../../src/runtime/features/bitmaps';
import type { StaticTextSymbol } from '../../src/runtime/features/text/symbols';
import type { ClipSymbol } from '../../src/runtime/symbols/symbol';
import { dotFont } from '../parts/dot-letters';
import { PAPER } from '../parts/palette';
import { WIDTH } from './measures';

const SIDE = 32;

/** Like any SWF's font, it has only the letters that the movie shows. */
const capitals = dotFont('Capitals', {
  ...{ ' ': '', A: '25755', E: '74647', H: '55755', K: '55655', N: '65555', O: '25552' },
  ...{ P: '65644', R: '65655', S: '34216', T: '72222', U: '55557', W: '55775', Y: '55222' },
});

function caption(name: string, text: string, size: number): StaticTextSymbol {
  const x = -(text.length * size) / 4;
  const runs = [{ text, font: capitals, size, color: PAPER, x, y: 0 }] as const;
  return { kind: 'staticText', name, runs };
}

export const help = { symbol: caption('help', 'USE THE ARROW KEYS', 16), x: WIDTH / 2, y: 15 };

/** Rings of orange and white. */
function badgePng(): Uint8Array {
  const pixels = Array.from({ length: SIDE * SIDE }, (_, at) => {
    const radius = Math.hypot((at % SIDE) - 15.5, Math.floor(at / SIDE) - 15.5);
    return [...(radius % 8 < 4 ? [255, 255, 255] : [240, 120, 30]), radius < 16 ? 255 : 0];
  });
  return encode({ width: SIDE, height: SIDE, data: Uint8Array.from(pixels.flat()) });
}

const badgePicture: Bitmap = {
  name: 'badge picture',
  width: SIDE,
  height: SIDE,
  source: `data:image/png;base64,${btoa(String.fromCharCode(...badgePng()))}`,
};

export const badge: ClipSymbol = {
  kind: 'clip',
  name: 'badge',
  frames: 1,
  layers: [{ name: 'picture', keyframes: [{ frame: 1, draw: [picture(badgePicture, -16, -16)] }] }],
};

export const credit = { symbol: caption('credit', 'OUR SPONSOR', 16), x: WIDTH / 2, y: 130 };
