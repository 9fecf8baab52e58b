import { encodeMatch } from '../../../src/game/session/link';
import { PUZZLES } from '../../../src/game/solver/puzzles';
import { openers, sight } from '../../support/keeping';
import { axeViolations, useSite } from '../../support/site';

const site = useSite();
const { open, start } = openers(site);
const FRIENDS_GAME = '#game=1.6.2005.873650.gnzilu';

// By keyboard: a second click on one spot could pass for a double click.
const enter = (game, name: string) => game.button(name).press('Enter');

async function choosePuzzle(game, number: number) {
  await enter(game, 'Puzzles');
  await game.page.getByRole('button', { name: new RegExp(`^Puzzle ${number}:`) }).press('Enter');
}

async function follow(game, link: string) {
  await game.page.goto('about:blank');
  await game.page.goto(site.url(link));
}

/** What the list says of the first puzzle: nothing, "solved" or "solved with help". */
async function firstPuzzlesMark(game) {
  await enter(game, 'Puzzles');
  const name = await game.page
    .getByRole('button', { name: /^Puzzle 1:/ })
    .getAttribute('aria-label');
  await game.page.keyboard.press('Escape');
  return /solved.*/.exec(name)?.[0];
}

test('the odds are for the game that they were asked of, and no other that is taken up', async () => {
  const game = await start();
  await game.lay('A1');
  const classic = await sight(game);
  await choosePuzzle(game, 9);
  await game.lay('A2');
  const puzzle = await sight(game);
  await enter(game, 'Classic game');
  for (const [takeUp, left] of [
    [() => enter(game, 'Classic game'), classic],
    [() => choosePuzzle(game, 9), puzzle],
  ] as const) {
    await enter(game, 'Re-play');
    await enter(game, 'Odds');
    await game.until('Chance to win');
    await takeUp();
    expect(await game.button('Odds').getAttribute('aria-pressed')).toBe('false');
    expect(await sight(game)).toEqual(left);
  }
  const shelf = await game.page.evaluate(() => localStorage.getItem('nine-stones:shelf')!);
  expect(JSON.parse(shelf).data.map(({ assisted }) => assisted)).toEqual([false, false]);
});

test('a game from a link comes back, though no stone was laid in it', async () => {
  const game = await open();
  for (const leave of [() => enter(game, 'Re-play'), () => choosePuzzle(game, 1)]) {
    await game.page.evaluate(() => [localStorage, sessionStorage].forEach((it) => it.clear()));
    await follow(game, FRIENDS_GAME);
    const linked = await sight(game);
    await leave();
    expect(await sight(game)).not.toEqual(linked);
    await enter(game, 'Classic game');
    expect(await sight(game)).toEqual(linked);
  }
});

test('a hint stays with its puzzle, and a friend’s solution is neither one’s attempt nor one’s solving', async () => {
  const friend = await open();
  await choosePuzzle(friend, 1);
  const solution = [await friend.hint()];
  await friend.lay(solution[0]);
  solution.push(await friend.hint());
  for (let times = 0; times < 2; times++) {
    await enter(friend, 'Re-play');
    await friend.lay(...solution);
    expect(await firstPuzzlesMark(friend)).toBe('solved with help');
    await friend.page.reload();
  }
  await friend.press('Share');
  await friend.page.getByRole('checkbox').check();
  const link = await friend.page.getByRole('textbox').inputValue();

  const game = await open();
  await choosePuzzle(game, 1);
  await game.lay('A1');
  const own = await sight(game);
  await follow(game, link);
  await enter(game, 'Undo');
  await enter(game, 'Redo');
  await game.until('success');
  expect(await firstPuzzlesMark(game)).toBeUndefined();
  await enter(game, 'Undo');
  const halfWay = await sight(game);
  await choosePuzzle(game, 1);
  expect(await sight(game)).toEqual(own);

  await enter(game, 'Puzzles');
  await game.page.getByRole('dialog').waitFor();
  expect(await axeViolations(game.page)).toEqual([]);
  await enter(game, `Back to 1. ${PUZZLES[0].title} (from a link)`);
  expect(await sight(game)).toEqual(halfWay);
});

test('a puzzle that is solved with no help, though with undo and re-play, earns its star', async () => {
  const game = await open();
  await choosePuzzle(game, 1);
  await game.lay('A1');
  await enter(game, 'Undo');
  await enter(game, 'Re-play');
  const coached = await open();
  await choosePuzzle(coached, 1);
  for (let stone = 0; stone < 2; stone++) {
    const cell = await coached.hint();
    for (const side of [coached, game]) await side.lay(cell);
  }
  expect(await firstPuzzlesMark(game)).toBe('solved');
});

test('stones that re-play cleared from a puzzle stay cleared, and an unlisted puzzle is not lost', async () => {
  const puzzle = { id: 'daily-2001-02-03', position: PUZZLES[8].position };
  const game = await open(`#game=${encodeMatch({ swf: 6, seed: 0, puzzle, turns: [], at: 0 })}`);
  await choosePuzzle(game, 9);
  const empty = await sight(game);
  await game.lay('A1');
  await enter(game, 'Re-play');
  await game.page.reload();
  await enter(game, 'Classic game');
  await choosePuzzle(game, 9);
  expect(await sight(game)).toEqual(empty);

  await enter(game, 'Puzzles');
  await game.page.getByRole('button', { name: /^Back to Daily puzzle, 2001-02-03/ }).press('Enter');
  expect(await game.page.locator('#puzzle-name').innerText()).toContain('2001-02-03');
});

test('at 360 by 640, a puzzle’s name and goal are on the screen with its board and buttons', async () => {
  const game = await open('', 'mouse', { viewport: { width: 360, height: 640 } });
  await choosePuzzle(game, 1);
  await game.page.evaluate(() => scrollTo(0, 0));
  for (const part of [
    game.page.getByText(': trap it in 2.'),
    game.button('Hint'),
    game.button('Puzzles'),
  ]) {
    const { y, height } = (await part.boundingBox())!;
    expect(y + height).toBeLessThanOrEqual(640);
  }
});

test('a notice goes when what it spoke of is over', async () => {
  const game = await start('#game=damaged');
  const notices = () => game.page.getByRole('alert').allInnerTexts();
  expect(await notices()).toEqual([expect.stringContaining('Here is a new game')]);
  await game.lay('A1');
  expect(await notices()).toEqual([]);

  const context = game.page.context();
  await context.route('**/{tools,solver}.js', (route) => route.abort());
  await enter(game, 'Hint');
  await game.page.getByText('the menus could not be loaded').waitFor();
  await context.route('**/tools.js', (route) => route.continue());
  await enter(game, 'Hint');
  await game.page.getByText('solver could not be loaded').waitFor();
  expect(await notices()).toHaveLength(1);
  await enter(game, 'Re-play');
  expect(await notices()).toEqual([]);
  site.console.length = 0;

  const makeRoom = await game.page.evaluateHandle(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    return () => void (Storage.prototype.setItem = setItem);
  });
  await game.lay('A2');
  expect(await notices()).toEqual([expect.stringContaining('storage is full')]);
  await makeRoom.evaluate((restore) => restore());
  await game.lay('A3');
  expect(await notices()).toEqual([]);
});
