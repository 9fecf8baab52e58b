// Flash 8's graphics beside Ruffle's WebGL renderer, which draws them.
import { VERIFY_RUNNER_PAGE, movieVerifier } from '../../../src/cli/verify-runner';
import { circle, rect, shape, stillClip } from '../../../src/runtime';
import * as filters from '../../../src/runtime/features/effects/filters';
import { BLEND_MODES } from '../../../src/runtime/symbols/effects';
import { importMovie } from '../../../src/workshop/project';
import { publish } from '../../../src/workshop/publisher/publish';
import { findingsOf } from '../../../src/workshop/verify/outcome';
import { useSite } from '../../support/site';

const site = useSite();

const thing = stillClip('thing', {
  draw: [shape(rect(0, 0, 25, 20), '#e8b01f'), shape(circle(22, 20, 10), '#2060e0c0')],
});

const EFFECTS = [
  ...[
    filters.blur({ blurX: 8, quality: 3 }),
    filters.glow({ inner: true, blurX: 12 }),
    filters.dropShadow({ distance: 8, knockout: true }),
    filters.bevel({ type: 'full' }),
    filters.colorMatrix({
      matrix: Array.from({ length: 20 }, (_, at) => +[1, 7, 10, 18].includes(at)),
    }),
    filters.gradientGlow({ stops: [[1, '#ff0000']] }),
  ].map((filter) => ({ filters: [filter] })),
  ...BLEND_MODES.map((blendMode) => ({ blendMode })),
];

const SCRIPT = `
  var clouds = new flash.display.BitmapData(50, 40, false), dots = clouds.clone();
  clouds.perlinNoise(30, 20, 3, 5, true, true, 7, false);
  dots.noise(7, 0, 255, 7, false);
  trace([clouds.getPixel(7, 9), clouds.getPixel(49, 39), dots.getPixel32(3, 3)]);
  clouds.draw(attachMovie("thing", "scrolled", 1, { _x: 60, _y: 200 }));
  createEmptyMovieClip("sky", 2)._y = 200;
  sky.attachBitmap(clouds, 1);
  scrolled.scrollRect = new flash.geom.Rectangle(10, 5, 20, 20);
  attachMovie("thing", "lamp", 3, { _x: 120, _y: 205 }).filters = [new flash.filters.GlowFilter()];`;

function swfWith(script: string) {
  const place = EFFECTS.map((effects, at) => ({
    symbol: thing,
    ...{ x: 8 + 50 * (at % 5), y: 8 + 48 * Math.floor(at / 5) },
    effects,
  }));
  const keyframes = [{ frame: 1, script: 'main', place }];
  const root = {
    kind: 'clip',
    name: 'main',
    frames: 1,
    layers: [{ name: 'all', keyframes }],
  } as const;
  const stage = {
    width: 260,
    height: 250,
    frameRate: 12,
    background: '#6090a0',
    root,
    exports: [thing],
  } as const;
  return publish(stage, { version: 8, scripts: { main: script } });
}

test('filters, blend modes and bitmaps are as in Ruffle, and a missing glow is a difference', async () => {
  const verify = await movieVerifier(await site.open(VERIFY_RUNNER_PAGE));
  async function findingsFor(portScript: string) {
    const { files } = await importMovie(swfWith(portScript));
    const options = { seed: 0, plays: [['tick' as const]], shrinks: false };
    const outcome = await verify(swfWith(SCRIPT), files, options);
    if ('player' in outcome) throw new Error(outcome.message);
    return outcome.differences.flatMap(findingsOf);
  }
  expect(await findingsFor(SCRIPT)).toEqual([]);
  expect(await findingsFor(SCRIPT.replace('new flash.filters.GlowFilter()', ''))).toEqual([
    expect.stringContaining('differs in 1 place'),
  ]);
});
