// Samples of what released versions wrote. They must open for ever: add to them, never edit them.
import { progressSlot as lessonSlot } from '../../../src/course/progress';
import { rollFor } from '../../../src/rules/dice';
import { decodeMatch } from '../../../src/game/session/link';
import { positionOf } from '../../../src/game/session/match';
import { Keeper } from '../../../src/game/session/keeper';
import { PUZZLES } from '../../../src/game/solver/puzzles';

const GAME_LINK = '1.6.2005.873650.gnzilu';
const PUZZLE_LINK = '1.6.2005..ceav8.7777566866787.98u0kp';

function storing(items) {
  const store = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => (items[key] = text),
  };
  Object.assign(globalThis, { localStorage: store, sessionStorage: store });
}

const refuse = (fault) => {
  throw new Error(fault);
};

function keeperFor(wanted) {
  const store = () => localStorage;
  const keeper = new Keeper({
    swf: 6,
    sharedStore: store,
    tabStore: store,
    onFault: refuse,
    onSave() {},
  });
  keeper.open(wanted);
  return keeper;
}

describe('version 1', () => {
  test('a seed gives the same rolls', () => {
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map((step) => rollFor(2005, step))).toEqual([
      3, 0, 4, 10, 9, 0, 8, 4, 11,
    ]);
  });

  test('a game link opens', () => {
    const match = decodeMatch(GAME_LINK);
    expect([match.swf, match.seed]).toEqual([6, 2005]);
    expect(positionOf(match)).toEqual({
      beetle: [7, 5],
      stones: [
        [8, 7],
        [6, 5],
      ],
      step: 2,
    });
  });

  test('a puzzle link opens, and its id still names that puzzle', () => {
    const { puzzle } = decodeMatch(PUZZLE_LINK);
    expect(puzzle).toMatchObject({ id: 'ceav8', position: { beetle: [7, 7], step: 7 } });
    expect(PUZZLES).toContainEqual(expect.objectContaining(puzzle));
  });

  test('a saved game opens, with its undone turn', () => {
    const data = `{"id":"k2","code":"${GAME_LINK}","at":1,"assisted":true}`;
    storing({ 'nine-stones:game-swf6': `{"version":1,"data":${data}}` });
    const match = { ...decodeMatch(GAME_LINK), at: 1 };
    expect(keeperFor('own').attempt).toEqual({ id: 'k2', assisted: true, match });
  });

  test('the shelf of unfinished games opens', () => {
    const data = `[{"id":"k2","code":"${GAME_LINK}","at":2,"assisted":false,"key":"k2"}]`;
    storing({ 'nine-stones:shelf': `{"version":1,"data":${data}}` });
    const match = decodeMatch(GAME_LINK);
    expect(keeperFor('nothing').setAside).toEqual([{ id: 'k2', assisted: false, match }]);
  });

  test('a game that came in a link opens, and so does progress that notes help', () => {
    const game = `{"id":"2005","code":"${GAME_LINK}","at":2,"assisted":true,"given":2}`;
    const progress =
      '{"wins":0,"losses":0,"streak":0,"bestStreak":0,"assistedWins":0,"assistedLosses":0,' +
      '"solved":[],"solvedWithHelp":[],"counted":[],"helped":["ceav8","dice-2005"]}';
    storing({
      'nine-stones:shelf': `{"version":1,"data":[${game}]}`,
      'nine-stones:progress': `{"version":1,"data":${progress}}`,
    });
    const keeper = keeperFor('nothing');
    const match = decodeMatch(GAME_LINK);
    expect(keeper.setAside).toEqual([{ id: '2005', assisted: true, given: 2, match }]);
    expect(keeper.progress).toEqual(JSON.parse(progress));
  });

  test('a lesson’s work opens', () => {
    storing({
      'nine-stones:lesson:queue': '{"version":1,"data":{"code":"// mine","passed":true}}',
    });
    expect(lessonSlot('queue', refuse).read()).toEqual({ code: '// mine', passed: true });
  });

  test('progress opens', () => {
    const data =
      '{"wins":4,"losses":3,"streak":1,"bestStreak":2,"assistedWins":5,"assistedLosses":6,' +
      '"solved":["ceav8"],"solvedWithHelp":["daily-2026-12-25"],"counted":["k2+won"]}';
    storing({ 'nine-stones:progress': `{"version":1,"data":${data}}` });
    expect(keeperFor('nothing').progress).toEqual({ ...JSON.parse(data), helped: [] });
  });
});
