import { staticText } from '../../../../src/runtime/features/text/static-text';
import type { TextRun } from '../../../../src/runtime/features/text/symbols';
import { Movie } from '../../../../src/runtime/timeline/movie';
import { readSwf } from '../../../../src/swf/read';
import { publish } from '../../../../src/workshop/publisher/publish';
import { blocks, play } from './movies';

function written(run: Partial<TextRun>, more = {}) {
  const runs = [{ text: 'ab', font: blocks, size: 20, color: '#000000', x: 5, y: 15, ...run }];
  return play([{ symbol: { kind: 'staticText', name: 'title', runs, ...more } }]).root;
}

test('letters are shapes on the baseline, spaced by their advances', () => {
  const root = written({ advances: [30, 10] });
  expect(root.getBounds()).toEqual({ left: 5, top: 0, right: 45, bottom: 15 });
  expect([10, 25, 40].map((x) => root.hitTest(x, 10, true))).toEqual([true, false, true]);
});

test("edited words are spaced and kerned by the font, not by the old words' advances", () => {
  expect(written({ text: 'ava', advances: [30, 10] })._width).toBe(25);
});

test("a letter that the font lacks is drawn in the device's font", () => {
  const [title] = written({ text: 'aЖ' }).children;
  expect(title.art[1]).toMatchObject({ kind: 'text', text: 'Ж', x: 15, y: 15, size: 20 });
});

test('the matrix moves the letters, and stated bounds stand for them', () => {
  const matrix = { a: 2, b: 0, c: 0, d: 1, tx: 100, ty: 0 };
  expect(written({}, { matrix }).getBounds()).toMatchObject({ left: 110, right: 150 });
  expect(written({}, { bounds: { left: 0, top: 0, right: 77, bottom: 9 } })._width).toBe(77);
});

test('solid text is hit between its letters too, and stays so through a SWF', () => {
  const { movie } = written({ advances: [30, 10] }, { solid: true });
  const { stage } = readSwf(publish(movie.definition, { version: 8, scripts: {} }));
  const { root } = new Movie({ ...stage, features: [staticText] });
  expect([25, 50].map((x) => root.hitTest(x, 10, true))).toEqual([true, false]);
});
