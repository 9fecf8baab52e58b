import fc from 'fast-check';
import type { TextField } from '../../../../src/runtime/features/text/text-field';
import { createTextField, textField } from '../../../../src/runtime/features/text/text-fields';
import { blocks, fieldSymbol, play, playField } from './movies';

const linesOf = (field: TextField) =>
  field.layout.lines.map(({ letters }) => letters.map(({ character }) => character).join(''));
const offsetsOf = (field: TextField, line = 0) =>
  field.layout.lines[line].letters.map(({ x }) => x / 20);

test.each([
  [8, 'one two three', ['one two ', 'three']],
  [8, 'abcdefghij   k', ['abcdefghij   ', 'k']],
  [6, 'abcdefghij   k', ['abcdefghij ', '  k']],
  [8, 'abcdefgh-ijk', ['abcdefgh-', 'ijk']],
  [6, 'abcdefghij-k', ['abcdefghij', '-k']],
  [8, 'abcdefghijklm', ['abcdefghij', 'klm']],
  [8, 'a\rb\nc', ['a\r', 'b\n', 'c']],
])('in SWF %i, %j wraps as %j', (version, text, lines) => {
  expect(linesOf(playField({ text, wordWrap: true }, version).field)).toEqual(lines);
});

test('wrapping loses nothing, at any width', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab -\r\t日'), maxLength: 30 });
  const wraps = fc.property(
    text,
    fc.integer({ min: 0, max: 80 }),
    fc.boolean(),
    (words, width, old) => {
      const { field } = playField({ text: words, wordWrap: true }, old ? 6 : 8);
      field._width = width;
      expect(linesOf(field).join('')).toBe(words);
    },
  );
  fc.assert(wraps, { seed: 1, numRuns: 200 });
});

test.each([
  [{ align: 'center' }, [40, 50]],
  [{ align: 'right', rightMargin: 5 }, [75, 85]],
  [{ leftMargin: 4, indent: 3 }, [7, 17]],
] as const)('%j sets "ab" at %j', (settings, offsets) => {
  expect(offsetsOf(playField({ text: 'ab', ...settings }).field)).toEqual(offsets);
});

test('justified lines reach both edges, but for the last', () => {
  const { field } = playField({ text: 'ab cd efghij k', align: 'justify', wordWrap: true });
  expect(offsetsOf(field, 0).slice(0, 5)).toEqual([0, 10, 20, 80, 90]);
  expect(offsetsOf(field, 1).at(-1)).toBe(70);
});

test('tabs, kerning and letter spacing move the pen', () => {
  const { field } = playField({ text: 'av\tb' });
  expect(offsetsOf(field)).toEqual([0, 10, 20, 54]);
  field.setTextFormat({ kerning: true, letterSpacing: 1, tabStops: [10, 70] });
  expect(offsetsOf(field)).toEqual([0, 6, 17, 70]);
});

test.each([
  [{ text: '' }, [0, 0]],
  [{ text: '', input: true }, [0, 20]],
  [{ text: 'abc', leading: 3 }, [30, 23]],
  [{ text: 'abc\rd\r', leading: 3 }, [30, 43]],
  [{ text: 'aЖb' }, [20, 20]],
])('the text of %j measures %j', (settings, size) => {
  const { field } = playField(settings);
  expect([field.textWidth, field.textHeight]).toEqual(size);
});

test.each([
  ['left', -2],
  ['center', 33],
  ['right', 68],
] as const)('autoSize "%s" fits the box to the text', (autoSize, x) => {
  const { field } = playField({ text: 'abc' });
  field.autoSize = autoSize;
  expect([field._x, field._width, field._height]).toEqual([x, 34, 24]);
});

test('autoSize waits until it is looked at, so wordWrap can still keep the width', () => {
  const { field } = playField({ text: 'one two three' });
  field.autoSize = 'left';
  field.wordWrap = true;
  expect([field._width, field._height]).toEqual([104, 44]);
});

test('size and position are those of the box, and never scale the text', () => {
  const { field } = playField({ text: 'abc' });
  Object.assign(field, { _x: 10, _y: 20, _width: 50, _yscale: 100 });
  expect(field.getBounds(field._parent)).toEqual({ left: 10, top: 20, right: 60, bottom: 64 });
  expect([field._x, field._y, field._xscale, field.textWidth]).toEqual([10, 20, 100, 30]);
});

test('scrolling keeps within its limits, and is announced', () => {
  const { movie, field } = playField({ text: 'a\rb\rc\rd\rabcdefghijkl' });
  const heard: number[] = [];
  field.onScroller = () => heard.push(field.scroll);
  movie.run(() => Object.assign(field, { scroll: 99, hscroll: 99 }));
  movie.tick();
  expect([field.scroll, field.maxscroll, field.bottomScroll, field.hscroll]).toEqual([4, 4, 5, 20]);
  movie.run(() => (field.text = 'a'));
  expect(heard).toEqual([4, 1]);
});

test("a format finds the stage's nearest font by name, or else the device's", () => {
  const bold = {
    ...blocks,
    bold: true,
    exportName: 'heavy',
    glyphs: { a: { path: [], advance: 1024 } },
  };
  const field = createTextField(play([], { fonts: [blocks, bold] }).root, 't', 1, 0, 0, 99, 30)!;
  Object.assign(field, { embedFonts: true, text: 'aa' });
  const widthWith = (format) => (field.setTextFormat({ size: 20, ...format }), field.textWidth);
  expect(widthWith({ font: 'BLOCKS' })).toBe(20);
  expect(widthWith({ bold: true, italic: true })).toBe(40);
  expect(widthWith({ font: 'heavy', bold: false })).toBe(40);
  expect(widthWith({ font: 'Missing' })).toBe(22);
});

test('device text keeps its shape in a stretched field, and so fits more on a line', () => {
  const symbol = fieldSymbol({ embedFonts: false, wordWrap: true, text: 'aaaa aaaa aaaa' });
  const movie = play([
    { symbol, name: 'plain' },
    { symbol, name: 'wide', scaleX: 2 },
  ]);
  const [plain, wide] = ['plain', 'wide'].map((name) => linesOf(textField(movie.root, name)!));
  expect([plain.length, wide.length]).toEqual([2, 1]);
});
