import { readFileSync } from 'node:fs';
import { publishOptions } from '../../../src/game/compare/beetle-swf';
import { startButtonPoint } from '../../../src/game/game';
import { Movie } from '../../../src/runtime';
import { publish } from '../../../src/workshop/publisher/publish';
import { beetleStage } from '../../../stage/beetle/stage';
import { centerOf } from '../../../symbols/parts/measures';
import { imported } from './imported';

/** The game as we publish it, with a few lines that set up each recorded game and tell of each turn. */
function instrumented(swf: 6 | 7, games) {
  const options = publishOptions({ swf });
  const setUp = `
    game = games.shift(); dian112._visible = true;
    xxx = game.beetle[0]; yyy = game.beetle[1]; ti = yyy * 15 + xxx; step = game.step;
    for (laid = 0; laid < game.stones.length; laid++) table[game.stones[laid][1]][game.stones[laid][0]] = 1;
    _root["dian" + ti]._visible = false;`;
  const scripts = {
    ...options.scripts,
    newGame: options.scripts.newGame + setUp,
    beetleMove: `moves = _root.playnow == "computer"; ${options.scripts.beetleMove}
      if (moves) trace([_root.xxx, _root.yyy, dongArray, long, dong, win, _root.ti, _root.jieguo._currentframe].join(" "));`,
  };
  const prelude = `games = ${JSON.stringify(games.map(({ beetle, stones, step }) => ({ beetle, stones, step })))};`;
  return publish(beetleStage, { ...options, scripts, prelude });
}

const RESULT_FRAMES = { playing: 1, failure: 2, success: 3 };

test.each([6, 7] as const)(
  'the game, published as SWF %i and imported, replays the recorded games',
  async (swf) => {
    const games = JSON.parse(
      readFileSync(`${__dirname}/../../recordings/games-swf${swf}.json`, 'utf8'),
    );
    const traces: string[] = [];
    let roll = 0;
    const movie = new Movie((await imported(instrumented(swf, games))).movie, {
      random: (limit) => roll % limit,
      listeners: { trace: (text) => traces.push(text) },
    });
    games.forEach((game, index) => {
      movie.pointer.click(startButtonPoint(index > 0));
      for (const turn of game.turns) {
        const before = traces.length;
        roll = turn.roll;
        movie.pointer.click(centerOf(turn.place));
        for (let ticks = 0; ticks < 20 && traces.length === before; ticks++) movie.tick();
      }
    });
    const missing = swf === 6 ? '' : 'undefined';
    const expected = games.flatMap((game) =>
      game.expect.map(({ x, y, dongArray, long, dong, win, ti, result }) =>
        [x, y, dongArray, long, dong ?? missing, win, ti, RESULT_FRAMES[result]].join(' '),
      ),
    );
    expect(expected.length).toBeGreaterThan(300);
    expect(traces).toEqual(expected);
  },
);
