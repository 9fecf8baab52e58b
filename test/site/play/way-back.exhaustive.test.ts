import { openers, sight } from '../../support/keeping';
import { useSite } from '../../support/site';

const site = useSite();
const { open, start, secondTab } = openers(site);
const FRIENDS_LINK = '#game=1.6.2005.873650.gnzilu';

async function choosePuzzle(game, name: RegExp) {
  await game.press('Puzzles');
  await game.page.getByRole('button', { name }).click();
  await game.page.getByText(/: trap it in/).waitFor();
}

test('"Classic game" brings back a game that any one action has left', async () => {
  const game = await start();
  await game.lay('A1', 'A2');
  expect(await game.button('Classic game').isVisible()).toBe(false);
  const left = await sight(game);
  const goTo = async (address) => {
    await game.page.goto('about:blank');
    await game.page.goto(site.url(address));
  };
  const waysToLeave = [
    () => choosePuzzle(game, /^Puzzle 1:/),
    () => choosePuzzle(game, /^Daily puzzle/),
    () => game.press('Re-play'),
    () => goTo(FRIENDS_LINK),
    () => goTo('#game=damaged'),
    () => goTo('?seed=9'),
    () =>
      goTo(FRIENDS_LINK)
        .then(() => game.lay('O1'))
        .then(() => game.page.reload()),
  ];
  for (const leave of waysToLeave) {
    await leave();
    expect(await sight(game)).not.toEqual(left);
    await game.button('Classic game').press('Enter');
    expect(await sight(game)).toEqual(left);
  }
});

test('going back loses nothing either: it visits every unfinished game, this tab’s first', async () => {
  const game = await start();
  await game.lay('A1');
  await game.press('Re-play');
  await game.lay('A2');
  const other = await secondTab(game);
  await other.press('Re-play');
  await other.lay('A3');
  await game.press('Re-play');
  const visited: string[] = [];
  for (let presses = 0; presses < 4; presses++) {
    await game.button('Classic game').press('Enter');
    visited.push((await game.board())[0]!);
  }
  expect(visited).toEqual(['A2, stone', 'A3, stone', 'A1, stone', 'A2, stone']);
});

test('a puzzle that was left is taken up where it was', async () => {
  const game = await open();
  await choosePuzzle(game, /^Puzzle 9:/);
  await game.lay('A1');
  const left = await sight(game);
  await game.button('Classic game').press('Enter');
  expect(await sight(game)).not.toEqual(left);
  await choosePuzzle(game, /^Puzzle 9:/);
  expect(await sight(game)).toEqual(left);
});

test('an SWF 7 game comes back from a puzzle, which is SWF 6', async () => {
  const game = await start('?swf=7');
  await game.lay('A1');
  const left = await sight(game);
  await choosePuzzle(game, /^Puzzle 1:/);
  await game.button('Classic game').press('Enter');
  await game.until('Stone on A1.');
  expect(await sight(game)).toEqual(left);
  expect(game.page.url()).toContain('?swf=7');
});

test('a game that release 1.0.0 saved survives a friend’s link', async () => {
  const saved =
    '{"version":1,"data":{"id":"k2","code":"1.6.2005.873650.gnzilu","at":1,"assisted":true}}';
  const prepare = (page) =>
    page.addInitScript((text) => localStorage.setItem('nine-stones:game-swf6', text), saved);
  const game = await open(FRIENDS_LINK, 'mouse', { prepare });
  await game.lay('O1');
  await game.press('Classic game');
  expect(await game.status()).toContain('8 stones left');
  expect(await game.button('Redo').getAttribute('aria-disabled')).toBe('false');
});
