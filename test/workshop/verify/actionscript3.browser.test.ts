import { readFileSync } from 'node:fs';
import { VERIFY_RUNNER_PAGE, movieVerifier } from '../../../src/cli/verify-runner';
import { importMovie } from '../../../src/workshop/project';
import { headlineOf } from '../../../src/workshop/verify/outcome';
import { useSite } from '../../support/site';

const site = useSite();
const swf = readFileSync(`${__dirname}/../../../stage/tic-tac-toe/original/TicTacToe.swf`);

test('an ActionScript 3 port is held to its pictures, and a wrong one is not called mere drawing', async () => {
  const verify = await movieVerifier(await site.open(VERIFY_RUNNER_PAGE));
  const { files } = await importMovie(swf);
  const plays = [[[250, 70], 'down', 'up', 'tick']];
  const outcomeOf = async (project: typeof files) => {
    const outcome = await verify(swf, project, { seed: 0, plays, shrinks: false });
    if ('player' in outcome) throw new Error(outcome.message);
    return outcome;
  };

  const faithful = await outcomeOf(files);
  expect(headlineOf(faithful)).toBe('No difference in 2 frames of play');
  expect(faithful.unchecked).toEqual([expect.stringContaining('Clips, variables and sounds')]);

  const path = 'classes/TicTacToe.ts';
  const source = String(files.get(path)).replace('3 - this.__player', '7 - this.__player');
  expect(headlineOf(await outcomeOf(new Map(files).set(path, source)))).toMatch(
    /^No difference in traces, and 1 in pictures, which may be in behaviour/,
  );
});
