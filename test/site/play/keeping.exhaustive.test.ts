import { nineStones } from '../../support/cli';
import { linkOf, openers, recordOf, sight } from '../../support/keeping';
import { LOSING_CELLS, SEED, winningCells } from '../../support/play-page';
import { axeViolations, useSite } from '../../support/site';

const site = useSite();
const WINNING_CELLS = winningCells();

const { open, start, secondTab } = openers(site);

describe.each(['mouse', 'keyboard'] as const)('by %s', (hand) => {
  test('undo and redo work after the end too, and do not re-roll the dice', async () => {
    const game = await start('', hand);
    const undo = () =>
      hand === 'mouse' ? game.press('Undo') : game.page.keyboard.press('Control+z');
    const redo = () =>
      hand === 'mouse' ? game.press('Redo') : game.page.keyboard.press('Control+Shift+z');
    const cells = LOSING_CELLS.map((_, x) => `A${[1, 2, 3, 4, 12, 13, 14, 15, 5][x]}`);
    await game.lay(...cells.slice(0, 8));
    const eighth = await sight(game);
    await game.lay(cells[8]);
    const ninth = await sight(game);
    await undo();
    expect(await sight(game)).toEqual(eighth);
    await redo();
    await game.until('failure');
    expect(await sight(game)).toEqual(ninth);

    for (let turn = 0; turn < 9; turn++) await undo();
    expect(await game.board()).toEqual(['H8, beetle']);
    // Other stones, as far from the beetle: the same dice must take it the same way.
    await game.lay(...cells.slice(0, 4).reverse());
    expect(await game.button('Redo').getAttribute('aria-disabled')).toBe('true');
    await game.lay(...cells.slice(4, 8));
    expect(await sight(game)).toEqual(eighth);
  });

  test('a link replays the same elsewhere, and a reload resumes the game', async () => {
    const game = await start('?swf=7', hand);
    await game.lay('A1', 'A2', 'A3');
    const elsewhere = await open(await linkOf(game), hand);
    expect(await sight(elsewhere)).toEqual(await sight(game));
    for (const side of [game, elsewhere]) await side.lay('A4');
    const fourth = await sight(game);
    for (const side of [game, elsewhere]) {
      await side.page.reload();
      expect(await sight(side)).toEqual(fourth);
    }
  });
});

test('the export is a file that replay reads', async () => {
  const game = await start(`?seed=${SEED}`);
  await game.lay(...WINNING_CELLS);
  await game.press('Share');
  expect(await axeViolations(game.page)).toEqual([]);
  const [download] = await Promise.all([
    game.page.waitForEvent('download'),
    game.page.getByRole('link', { name: 'Export as JSON' }).click(),
  ]);
  const [turns] = JSON.parse(nineStones(['replay', await download.path()]).stdout);
  expect([turns.length, turns.at(-1).result]).toEqual([WINNING_CELLS.length, 'success']);
});

test('a puzzle’s link holds the puzzle, unsolved', async () => {
  const game = await open();
  await game.press('Puzzles');
  await game.use(game.page.getByRole('button', { name: /^Puzzle 9:/ }));
  const unsolved = await sight(game);
  await game.lay('A1');
  const elsewhere = await open(await linkOf(game));
  expect(await sight(elsewhere)).toEqual(unsolved);
});

test.each(['#game=1.6.1.76', '#game=<img src=x onerror=alert(1)>', '#gam'])(
  'the bad link %s gives a plain message and a new game',
  async (link) => {
    const game = await start(link);
    expect(await game.page.getByRole('alert').innerText()).toContain('cut off or has been changed');
    expect(await game.page.locator('img').count()).toBe(0);
    expect(await game.board()).toEqual(['H8, beetle']);
    expect(await axeViolations(game.page)).toEqual([]);
  },
);

test('two tabs keep their own games, and add to one record with assisted games apart', async () => {
  const first = await start(`?seed=${SEED}`);
  const second = await secondTab(first, `?seed=${SEED}`);
  await second.press('Start');
  await first.lay(WINNING_CELLS[0]);
  await second.lay(...WINNING_CELLS);
  await first.page.reload();
  await first.lay(...WINNING_CELLS.slice(1));
  await second.press('Re-play');
  await second.hint();
  await second.lay(...LOSING_CELLS);
  await second.page.reload();
  await second.press('Undo');
  await second.press('Redo');
  await second.until('failure');
  expect(await recordOf(first)).toEqual([
    'Wins 2 0',
    'Losses 0 1',
    'Streak 2 –',
    'Best streak 2 –',
  ]);
});

test('a new tab takes up a game that was left half done', async () => {
  const game = await start();
  await game.lay('A1', 'A2');
  expect(await sight(await secondTab(game))).toEqual(await sight(game));
});

test.each([
  [
    'blocks storage',
    () => {
      for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, {
          get: () => {
            throw new DOMException('', 'SecurityError');
          },
        });
      }
    },
  ],
  [
    'is full',
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    },
  ],
])('when the browser %s, the game says so once and plays on', async (words, breakStorage) => {
  const game = await start(`?seed=${SEED}`, 'mouse', {
    prepare: (page) => page.addInitScript(breakStorage),
  });
  await game.lay(...WINNING_CELLS);
  expect(await game.page.getByRole('alert').allInnerTexts()).toEqual([
    expect.stringContaining(words),
  ]);
  expect((await recordOf(game))[0]).toBe('Wins 1 0');
});

test.each([
  ['damaged', '{"version":1,"data":{"wins":"many'],
  ['newer version', '{"version":2,"data":"who knows"}'],
])('saved data (%s) is told of and left alone, until the player erases it', async (words, text) => {
  const game = await open(`?seed=${SEED}`);
  const keys = ['nine-stones:progress', 'nine-stones:game-swf6', 'nine-stones:shelf'];
  const stored = () =>
    game.page.evaluate((names) => names.map((key) => localStorage.getItem(key)), keys);
  await game.page.evaluate(
    ([names, value]) => names.forEach((key) => localStorage.setItem(key, value)),
    [keys, text] as const,
  );
  await game.page.reload();
  expect(await game.page.getByRole('alert').innerText()).toContain(words);
  await game.press('Start');
  await game.lay(...LOSING_CELLS);
  expect(await stored()).toEqual([text, text, text]);
  for (const name of ['Record', 'Erase saved data…', 'Erase']) await game.press(name);
  expect(await stored()).toEqual([null, null, null]);
});

test('an ending is counted even if a reload cuts the beetle’s last step short', async () => {
  const prepare = (page) => page.clock.install();
  const game = await start(`?seed=${SEED}`, 'mouse', { prepare });
  await game.lay(...WINNING_CELLS.slice(0, -1));
  await game.page.clock.pauseAt(Date.now() + 600_000);
  await game.choose(WINNING_CELLS.at(-1)!);
  expect(await game.status()).not.toContain('success');
  await game.page.reload();
  expect(await game.status()).toContain('success');
  expect((await recordOf(game))[0]).toBe('Wins 1 0');
});

test('Back from a pasted link returns to the player’s own game', async () => {
  const game = await start();
  await game.lay('A1');
  const link = await linkOf(game);
  await game.lay('A2');
  await game.page.goto(link);
  await game.until('Stone on A1.');
  await game.page.goBack();
  await game.until('Stone on A2.');
  expect(await game.status()).toContain('7 stones left');
});

test('a double click does not fall through a dialog onto the board, or erase the record', async () => {
  const game = await open('', 'mouse', { viewport: { width: 320, height: 568 } });
  const doubleClick = async (target) => game.page.mouse.dblclick(...(await game.middleOf(target)));
  await doubleClick(game.button('Puzzles'));
  await doubleClick(game.page.getByRole('button', { name: /^Puzzle 1:/ }));
  expect(await game.button('Undo').getAttribute('aria-disabled')).toBe('true');
  await game.press('Record');
  await doubleClick(game.button('Erase saved data…'));
  expect(await game.button('Keep').isVisible()).toBe(true);
});

test('a link opens with what a chat program leaves after it', async () => {
  const game = await start(`?seed=${SEED}`);
  await game.lay('A1');
  const link = await linkOf(game);
  const elsewhere = await open(`${link}).%20`);
  expect(await sight(elsewhere)).toEqual(await sight(game));
  const seeded = await start(`?seed=${SEED}).`);
  expect(await seeded.page.getByRole('alert').count()).toBe(0);
});

test('a result that full storage refused is saved once there is room', async () => {
  const game = await start(`?seed=${SEED}`);
  await game.page.evaluate(() => {
    for (let size = 2 ** 22, n = 0; size >= 1; n++) {
      try {
        localStorage.setItem(`filler${n}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await game.lay(...WINNING_CELLS);
  expect(await game.page.getByRole('alert').innerText()).toContain('full');
  await game.page.evaluate(() => localStorage.clear());
  await game.page.reload();
  expect((await recordOf(game))[0]).toBe('Wins 1 0');
});

test('Record says that a link makes a game assisted, and counts one that is played, not redone', async () => {
  const game = await start(`?seed=${SEED}`);
  await game.lay(...WINNING_CELLS);
  const friend = await open(await linkOf(game));
  await friend.press('Undo');
  await friend.press('Redo');
  await friend.until('success');
  expect((await recordOf(friend))[0]).toBe('Wins 0 0');
  await friend.press('Undo');
  await friend.lay(WINNING_CELLS.at(-1)!);
  expect((await recordOf(friend))[0]).toBe('Wins 0 1');
  await friend.press('Record');
  expect(await friend.page.getByRole('dialog').innerText()).toContain('came in a link');
});

test('a puzzle opened solved from a link, undone and solved again, is marked', async () => {
  const game = await open();
  await game.press('Puzzles');
  await game.use(game.page.getByRole('button', { name: /^Puzzle 1:/ }));
  await game.lay(await game.hint());
  const last = await game.hint();
  await game.lay(last);
  await game.press('Share');
  await game.page.getByRole('checkbox').check();
  const friend = await open(await game.page.getByRole('textbox').inputValue());
  await friend.press('Undo');
  await friend.lay(last);
  await friend.press('Puzzles');
  expect(await friend.page.getByRole('button', { name: /^Puzzle 1:.*solved/ }).count()).toBe(1);
});
