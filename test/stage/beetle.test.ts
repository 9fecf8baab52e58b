import fc from 'fast-check';
import { OPENING, cellAt } from '../../src/rules/board';
import { rollFor } from '../../src/rules/dice';
import { playTurn, whyUnplayable } from '../../src/rules/game';
import { libraryOf } from '../../src/runtime/symbols/symbol';
import { BeetleGame } from '../../src/game/game';
import { beetleStage } from '../../stage/beetle/stage';

function started(roll = (step) => rollFor(1, step), swf: 6 | 7 = 6) {
  const game = new BeetleGame({ swf, roll });
  game.clickStart();
  return game;
}

const buttons = (game) => game.movie.root.children.filter((child) => /^dian\d+$/.test(child._name));
const hiddenButtons = (game) => buttons(game).flatMap((dian) => (dian._visible ? [] : dian._name));

/** Notes something now, and again after each tick. */
function frameByFrame(game, ticks, note) {
  return Array.from({ length: ticks + 1 }, (_, tick) => {
    if (tick > 0) game.movie.tick();
    return note();
  }).join('');
}

test('the library holds the original’s ten symbols, with its frame counts', () => {
  const frames = Object.fromEntries(
    libraryOf(beetleStage).map((s) => [s.name, s.frames ?? s.kind]),
  );
  expect(frames).toMatchObject({
    'game description': 1,
    chessboard: 1,
    beetle: 19,
    piece: 1,
    'hide button': 'button',
    'hide button MC': 1,
    'beetles move': 5,
    Start: 'button',
    're-play': 'button',
    result: 3,
  });
});

test('Start attaches dian0 to dian224 at depths 0 to 224, and hides the beetle’s', () => {
  const game = started();
  const expected = Array.from({ length: 225 }, (_, index) => [`dian${index}`, index]);
  expect(buttons(game).map((dian) => [dian._name, dian.getDepth()])).toEqual(expected);
  expect(hiddenButtons(game)).toEqual(['dian112']);
});

test('the beetle blinks three times and stays, at Start and again at re-play', () => {
  const game = started();
  const blink = () => frameByFrame(game, 22, () => game.movie.root.clip('gui').children.length);
  expect(blink()).toBe('11100011100011100011111');
  game.clickStart();
  expect(blink()).toBe('11100011100011100011111');
});

test('"beetles move" runs 2, 3, 4, 5, 1 and stops', () => {
  const game = started();
  game.clickCell([0, 0]);
  expect(frameByFrame(game, 6, () => game.movie.root.clip('mover')._currentframe)).toBe('2345111');
});

test('a click on frame 5 of "beetles move" starts the next turn', () => {
  const game = started();
  for (const x of [0, 1]) {
    game.clickCell([x, 0]);
    game.finishTurn();
    expect(game.movie.root.clip('mover')._currentframe).toBe(5);
  }
  expect(game.variables).toMatchObject({ step: 2, playnow: 'player' });
});

test('off the left edge of row 7, the beetle hides dian104', () => {
  const game = started(() => 2);
  for (let x = 0; x < 8; x++) {
    game.clickCell([x, 0]);
    game.finishTurn();
  }
  expect([game.position.beetle, hiddenButtons(game)]).toEqual([[-1, 7], ['dian104']]);
});

test('random clicks, ticks and re-plays never hang the movie, and change only what the rules allow', () => {
  const near = fc.tuple(fc.integer({ min: 5, max: 9 }), fc.integer({ min: 5, max: 9 }));
  const action = fc.oneof(
    { weight: 20, arbitrary: near },
    { weight: 3, arbitrary: fc.nat(224).map(cellAt) },
    { weight: 20, arbitrary: fc.integer({ min: 1, max: 5 }) },
    { weight: 1, arbitrary: fc.constant('re-play') },
  );
  const actions = fc.array(action, { minLength: 40, maxLength: 120 });
  const endings = new Set();
  const property = fc.property(actions, fc.nat(), fc.constantFrom(6, 7), (list, seed, swf) => {
    const game = started((step) => rollFor(seed, step), swf);
    let model = { position: OPENING, result: 'playing' };
    let ticksToAnswer = 0;
    for (const next of [...list, 3]) {
      if (next === 're-play') {
        game.clickStart();
        [model, ticksToAnswer] = [{ position: OPENING, result: 'playing' }, 0];
      } else if (typeof next === 'number') {
        for (let tick = 0; tick < next; tick++) game.movie.tick();
        ticksToAnswer -= next;
      } else {
        game.clickCell(next);
        if (
          ticksToAnswer <= 0 &&
          model.result === 'playing' &&
          !whyUnplayable(model.position, next)
        ) {
          const turn = { place: next, roll: rollFor(seed, model.position.step + 1) };
          [model, ticksToAnswer] = [playTurn(model.position, turn, swf), 3];
        }
      }
      expect([game.variables.step, game.isBeetlesTurn]).toEqual([
        model.position.step,
        ticksToAnswer > 0,
      ]);
    }
    expect([game.position.beetle, game.result]).toEqual([model.position.beetle, model.result]);
    expect(game.position.stones.toSorted()).toEqual(model.position.stones.toSorted());
    for (let tick = 0; tick < 20; tick++) game.movie.tick();
    expect(game.movie.isIdle).toBe(true);
    endings.add(game.result);
  });
  fc.assert(property, { seed: 9, numRuns: 60 });
  expect([...endings]).toEqual(expect.arrayContaining(['playing', 'failure']));
});

test('1,000 re-plays, from any moment, leave no more clips or listeners than one', () => {
  const game = started();
  const instances = (item) => 1 + (item.children ?? []).reduce((sum, c) => sum + instances(c), 0);
  const count = ({ movie }) => [movie.clips.size, instances(movie.root), movie.listeners.size];
  game.clickStart();
  const afterOne = count(game);
  for (let replay = 0; replay < 1000; replay++) {
    game.clickCell(cellAt(replay % 225));
    for (let tick = 0; tick < replay % 5; tick++) game.movie.tick();
    game.clickStart();
  }
  expect(count(game)).toEqual(afterOne);
});
