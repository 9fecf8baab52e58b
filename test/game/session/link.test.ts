import fc from 'fast-check';
import { cellAt } from '../../../src/rules/board';
import { rollFor } from '../../../src/rules/dice';
import {
  LinkError,
  decodeMatch,
  encodeMatch,
  withoutTrailing,
} from '../../../src/game/session/link';
import { isLegal, withTurn } from '../../../src/game/session/match';
import { PUZZLES } from '../../../src/game/solver/puzzles';

const matches = fc
  .record({
    swf: fc.constantFrom(6, 7),
    seed: fc.integer({ min: 0, max: 0xffffffff }),
    puzzle: fc.option(fc.constantFrom(...PUZZLES), { nil: undefined, freq: 2 }),
    cells: fc.array(fc.nat(224), { maxLength: 12 }),
  })
  .map(({ swf, seed, puzzle, cells }) => {
    const start = puzzle
      ? { swf: 6, puzzle: { id: puzzle.id, position: puzzle.position } }
      : { swf };
    return cells.reduce(
      (match, index) => {
        const next = withTurn(match, { place: cellAt(index), roll: rollFor(seed, match.at + 1) });
        return isLegal(next) ? next : match;
      },
      { ...start, seed, turns: [], at: 0 },
    );
  });

test('any game or puzzle comes back from its link', () => {
  fc.assert(
    fc.property(matches, (match) => void expect(decodeMatch(encodeMatch(match))).toEqual(match)),
    { seed: 1 },
  );
});

test('a link cut off anywhere, or changed in any one character, is refused', () => {
  const property = fc.property(matches, (match) => {
    const code = encodeMatch(match);
    for (let at = 0; at < code.length; at++) {
      const changed = code.slice(0, at) + (code[at] === '1' ? '2' : '1') + code.slice(at + 1);
      expect(() => decodeMatch(code.slice(0, at))).toThrow(LinkError);
      expect(() => decodeMatch(changed)).toThrow(LinkError);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 20 });
});

test.each([
  ['a stone on the beetle', { turns: [{ place: [7, 7], roll: 0 }] }],
  ['a roll that the die lacks', { turns: [{ place: [0, 0], roll: 12 }] }],
  [
    'a puzzle with no stones to play',
    { puzzle: { id: 'a', position: { beetle: [7, 7], stones: [], step: 9 } } },
  ],
  [
    'a puzzle with a stone twice',
    {
      puzzle: {
        id: 'a',
        position: {
          beetle: [7, 7],
          stones: [
            [1, 1],
            [1, 1],
          ],
          step: 3,
        },
      },
    },
  ],
])('a well-formed link with %s is refused', (_, change) => {
  const code = encodeMatch({ swf: 6, seed: 1, turns: [], at: 0, ...change });
  expect(() => decodeMatch(code)).toThrow('cut off or has been changed');
});

test('a link from a newer version says so', () => {
  expect(() => decodeMatch('2.anything.at.all')).toThrow('newer version');
});

test.each(['', '.', ')', '%20', ').', '...', '_', '%3E', '!%20Try%20it'])(
  'a link is read with %j after it',
  (tail) => expect(decodeMatch(withoutTrailing(`1.6.2005.873650.gnzilu${tail}`)).seed).toBe(2005),
);
