import { readFileSync } from 'node:fs';
import { VERIFY_RUNNER_PAGE, movieVerifier } from '../../../src/cli/verify-runner';
import { importMovie } from '../../../src/workshop/project';
import { findingsOf, headlineOf } from '../../../src/workshop/verify/outcome';
import { useSite } from '../../support/site';

const site = useSite();
const swf = readFileSync(`${__dirname}/../../../stage/tic-tac-toe/original/TicTacToe.swf`);

test("an ActionScript 3 port is held to its original's fields and display list", async () => {
  const verify = await movieVerifier(await site.open(VERIFY_RUNNER_PAGE));
  const { files } = await importMovie(swf);
  const plays = [[[250, 70], 'down', 'up', 'tick']];
  const path = 'classes/TicTacToe.ts';
  const outcomeWith = async (from = '', to = '') => {
    const project = new Map(files).set(path, String(files.get(path)).replace(from, to));
    const outcome = await verify(swf, project, { seed: 0, plays, shrinks: false });
    if ('player' in outcome) throw new Error(outcome.message);
    return { ...outcome, findings: outcome.differences.flatMap(findingsOf) };
  };

  const faithful = await outcomeWith();
  expect(headlineOf(faithful)).toBe('No difference in 2 frames of play');
  expect(faithful.unchecked).toEqual([expect.stringContaining('Statics and sounds')]);

  expect((await outcomeWith('3 - this.__player', '7 - this.__player')).findings).toEqual([
    '`stage.root1.__player` is 6, and 2 in the original.',
    '`stage.root1.(child 0).text` is "Player 6", and "Player 2" in the original.',
    expect.stringContaining('The pictures differ'),
  ]);
  expect((await outcomeWith('textField.y = y', 'textField.y = y + 1')).findings).toContain(
    '`stage.root1.(child 0).y` is 15, and 14 in the original.',
  );
  expect(headlineOf(await outcomeWith('0xf7c948', '0x0000ff'))).toMatch(
    /^No difference in behaviour, and 1 in drawing/,
  );
});
