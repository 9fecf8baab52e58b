import { buildSync } from 'esbuild';
import { useSite } from '../../support/site';

const site = useSite();

/** Bends a hairline a twip at a time, and gives the most that one such step changes a pixel. */
function largestJump() {
  const context = new OffscreenCanvas(100, 30).getContext('2d', { willReadFrequently: true })!;
  let [jump, before]: [number, Uint8ClampedArray?] = [0];
  for (let twips = 0; twips < 800; twips++) {
    const path = new Path2D();
    path.moveTo(5, 3);
    path.quadraticCurveTo(50, 3 + twips / 20, 95, 4);
    context.reset();
    context.stroke(path);
    const { data } = context.getImageData(0, 0, 100, 30);
    before?.forEach((was, at) => (jump = Math.max(jump, Math.abs(was - data[at]))));
    before = data;
  }
  return jump;
}

test('once curves are refined, a twip no longer makes a hairline jump', async () => {
  const page = await site.open('about:blank');
  const entryPoints = ['src/workshop/lockstep/curves.ts'];
  const built = buildSync({ entryPoints, bundle: true, write: false, globalName: 'curves' });
  const plain = await page.evaluate(largestJump);
  await page.addScriptTag({ content: `${built.outputFiles[0].text} curves.refineCurves();` });
  const refined = await page.evaluate(largestJump);
  expect(refined).toBeLessThan(plain / 2);
});
