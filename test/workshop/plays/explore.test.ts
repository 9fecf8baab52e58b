import { seededRandom } from '../../../src/rules/dice';
import { Movie, type MovieDefinition, RunawayError } from '../../../src/runtime';
import { withKeyboard } from '../../../src/workshop/lockstep/keys';
import { give } from '../../../src/workshop/lockstep/lockstep';
import { Modules } from '../../../src/workshop/lockstep/port/modules';
import { PACKAGES } from '../../../src/workshop/lockstep/port/packages';
import { explore } from '../../../src/workshop/plays/explore';
import { framesIn } from '../../../src/workshop/plays/input-file';
import { Prober } from '../../../src/workshop/plays/probes';
import { Scout, mergeSurveys } from '../../../src/workshop/plays/scout';
import { importMovie } from '../../../src/workshop/project';
import { importOf } from '../../runtime/actionscript/play';
import { INTRO_FRAMES, gameSwf } from './game';

function studioOf({ files }) {
  const prober = new Prober();
  const modules = new Modules(files, PACKAGES, () => undefined, prober.probed.bind(prober));
  const bare = modules.load('stage/movie.ts').movie as MovieDefinition;
  const scout = new Scout(prober);
  const definition = { ...bare, features: [...bare.features!, scout] };
  const listeners = { trace() {}, warning() {} };
  const studio = {
    scout,
    takes: 0,
    newTake: () => (studio.takes++, new Movie(definition, { random: seededRandom(1), listeners })),
    /** The scripts that some plays leave out, when they are played again. */
    missedBy(plays) {
      const surveys = plays.map((inputs) => {
        const player = withKeyboard(studio.newTake());
        for (const input of inputs) give(player, input);
        return scout.survey([definition]);
      });
      const { code } = mergeSurveys(surveys);
      return code.filter(({ kind, lastRun }) => kind === 'script' && !lastRun);
    },
  };
  return studio;
}

let game: ReturnType<typeof studioOf>;
beforeAll(async () => (game = studioOf(await importMovie(gameSwf()))));

test('it sits through an intro, tries the menu, and walks to the end of a level', () => {
  const plays = explore(game, 0, { mostFrames: 3 * INTRO_FRAMES });
  expect(game.missedBy(plays)).toEqual([]);
  expect(framesIn(plays.flat())).toBeLessThanOrEqual(3 * INTRO_FRAMES);
});

test('a seed gives one play, of as many frames as are asked for', () => {
  const [play] = explore(game, 0, { frames: 700, work: 1 });
  expect(framesIn(play)).toBe(700);
  expect(explore(game, 0, { frames: 700, work: 1 })).toEqual([play]);
  expect(explore(game, 1, { frames: 700, work: 1 })).not.toEqual([play]);
});

test('it stops at its budget, or sooner when it finds no new code', async () => {
  const studio = studioOf(await importOf('onEnterFrame = function () { if (n++ < 0) trace(n); };'));
  explore(studio, 0, { work: 1 });
  expect(studio.takes).toBe(1);
  explore(studio, 0, { frames: 20, work: Infinity });
  expect(studio.takes).toBeLessThan(50);
});

test('it goes on past a take that runs away, if it is let', () => {
  let takes = 0;
  const onInput = () => {
    if (takes === 1) throw new RunawayError();
  };
  const studio = { ...game, onInput, newTake: () => (takes++, game.newTake()) };
  expect(() => explore(studio, 0)).toThrow(RunawayError);
  takes = 0;
  expect(explore({ ...studio, onRunaway: () => false }, 0)).toEqual([]);
  takes = 0;
  expect(explore({ ...studio, onRunaway: () => true }, 0, { work: 1e5 })).not.toEqual([]);
});
