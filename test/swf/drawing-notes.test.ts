import { zlibSync } from 'fflate';
import { IDENTITY } from '../../src/runtime/symbols/matrix';
import { Tag } from '../../src/swf/format';
import { matrix, rectangle } from '../../src/swf/write/records';
import { BOX, bytes, define, edges, place, read, square, u16 } from './tags';

const BLACK = [0, 0, 0, 255];
const gradient = (type, flags, shape = IDENTITY) => [type, matrix(shape), flags | 1, 0, BLACK];

function readShape(fill, stroke, ...others) {
  const styles = [1, fill, 1, u16(20), stroke];
  const shape = define(
    Tag.DefineShape4,
    1,
    rectangle(BOX),
    rectangle(BOX),
    0,
    styles,
    edges([0, 1, ...square(0, 9)]),
  );
  return read(others, shape, place(1, { id: 1 }));
}

const notesOf = ({ notes }) =>
  notes.map(({ kind, where, message }) => `${kind} ${where}: ${message}`);

test.each([
  ['linear', gradient(0x10, 0x10), [0, 0, BLACK]],
  ['whole pixels', [0, BLACK], [0b001, 0, BLACK]],
  ['both axes', [0, BLACK], [0b100, 0, BLACK]],
  ['first cap', [0, BLACK], [0, 2, BLACK]],
  ['one colour', [0, BLACK], [0b1000, 0, gradient(0x12, 0, { ...IDENTITY, a: 4 })]],
])('what a canvas cannot draw is noted: %s', (words, fill, stroke) => {
  expect(notesOf(readShape(fill, stroke))).toEqual([
    expect.stringMatching(`^drawing symbol "shape1": .*${words}`),
  ]);
});

test('what it can draw is not', () => {
  expect(notesOf(readShape(gradient(0x10, 0), [0b01000110, 1, BLACK]))).toEqual([]);
});

test.each([
  [9, []],
  [3, [expect.stringContaining('not smeared')]],
])('a bitmap of %i px fills a shape of 9', (side, expected) => {
  const pixels = zlibSync(new Uint8Array(4 * side * side));
  const bitmap = define(Tag.DefineBitsLossless, 2, 5, u16(side, side), bytes(pixels));
  const fill = [0x41, u16(2), matrix({ ...IDENTITY, a: 20, d: 20 })];
  expect(notesOf(readShape(fill, [0, 0, BLACK], bitmap))).toEqual(expected);
});
