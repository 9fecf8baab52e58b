import { edgeBeyond, seededGames } from '../../../src/game/compare/games';
import { PATTERNS, neighbourhoodTrials, stonesOf } from '../../../src/game/compare/trials';
import { OPENING } from '../../../src/rules/board';
import { seededRandom } from '../../../src/rules/dice';
import { replayGames } from '../../../src/game/replay';

test('the sweep holds every neighbourhood, with every value that its roll can have', () => {
  const valuesByPattern = new Map<string, number[]>();
  for (const { beetle, stones, roll } of neighbourhoodTrials(6, seededRandom(3))) {
    const laid = new Set(stones.map(String));
    const pattern = stonesOf(PATTERNS.length - 1, beetle)
      .map((cell) => Number(laid.has(String(cell))))
      .join('');
    valuesByPattern.set(pattern, [...(valuesByPattern.get(pattern) ?? []), roll]);
  }
  const rolls = valuesByPattern.get('000000000000')!;
  expect(valuesByPattern.size).toBe(4096);
  expect(rolls.map((roll) => roll % 4)).toEqual([0, 1, 2, 3]);
});

test.each([1, 2, 3, 4, 5])(
  'seed %i: seven games win early and late, lose, and leave by each edge',
  (seed) => {
    const swf = seed % 2 ? 6 : 7;
    const games = [...seededGames(7, swf, seededRandom(seed))].map((turns) => ({
      ...OPENING,
      turns,
    }));
    const played = replayGames(games, swf);
    const endings = played.map(
      (turns) => `${turns.at(-1)!.result}${turns.length < 9 ? ', early' : ''}`,
    );
    const edges = played.flat().flatMap(({ x, y }) => edgeBeyond([x, y]) ?? []);
    expect(new Set(endings)).toEqual(new Set(['success, early', 'success', 'failure']));
    expect(new Set(edges)).toEqual(new Set(['top', 'bottom', 'left', 'right']));
  },
);
