import { PUZZLES } from '../../../src/game/solver/puzzles';
import { LOSING_CELLS, SEED, playWith, winningCells } from '../../support/play-page';
import { axeViolations, useSite } from '../../support/site';

const site = useSite();
const WINNING_CELLS = winningCells();

async function open(hand?, address = `?seed=${SEED}`, options = {}) {
  return playWith(await site.open(address, { reducedMotion: 'reduce', ...options }), hand);
}

describe.each(['mouse', 'keyboard'] as const)('by %s', (hand) => {
  test('a hint shows one best cell when asked, and goes with the next stone', async () => {
    const game = await open(hand);
    await game.press('Start');
    expect(await game.board()).toEqual(['H8, beetle']);
    expect(await game.hint()).toBe(WINNING_CELLS[0]);
    expect(await game.status()).toContain('92%');
    expect((await game.board()).toSorted()).toEqual(
      [`${WINNING_CELLS[0]}, hint`, 'H8, beetle'].sort(),
    );
    await game.lay(WINNING_CELLS[0]);
    expect(`${await game.board()} ${await game.status()}`).not.toMatch(/hint/i);
  });

  test('a review finds the worst mistake, and goes back to it without the answer', async () => {
    const game = await open(hand);
    await game.press('Start');
    await game.lay(...WINNING_CELLS.slice(0, 2), ...LOSING_CELLS.slice(0, 7));
    await game.press('Review game');
    const dialog = game.page.getByRole('dialog');
    await dialog.getByRole('img', { name: /^Odds before each stone: 92%/ }).waitFor();
    const rows = (await dialog.getByRole('row').allInnerTexts())
      .slice(1, 10)
      .map((row) => row.split('\t'));
    const losses = rows.map(([, , mistake]) => Number(mistake.replace('−', '')));
    expect(losses.slice(0, 2)).toEqual([0, 0]);
    const worst = losses.indexOf(Math.max(...losses));
    expect(await dialog.innerText()).toContain(`costliest stone was number ${worst + 1}`);
    expect(await axeViolations(game.page)).toEqual([]);

    await game.press('Try again from here');
    await game.until(`${9 - worst} stones left`);
    expect(`${await game.board()}`).not.toMatch(/hint|%/);
  });

  test('a puzzle is lost by a wrong stone, solved by the right ones, and remembered', async () => {
    const game = await open(hand);
    const name = `Puzzle 3: ${PUZZLES[2].title}`;
    await game.press('Puzzles');
    expect(await axeViolations(game.page)).toEqual([]);
    await game.press(name);
    await game.until('3 stones left');
    await game.lay('A1');
    await game.press('Hint');
    await game.until('The beetle can get away');
    await game.press('Undo');
    const solution: string[] = [];
    while (solution.length < 3) {
      solution.push(await game.hint());
      await game.lay(solution.at(-1)!);
    }
    expect(await game.status()).toContain('success');
    await game.press('Puzzles');
    await game.button(`${name}, solved with help`).waitFor();
    await game.page.keyboard.press('Escape');

    await game.press('Re-play');
    await game.lay(...solution);
    await game.press('Next puzzle');
    await game.page.getByText(`4. ${PUZZLES[3].title}`).waitFor();
    await game.page.reload();
    await game.press('Puzzles');
    expect(await game.button(`${name}, solved with help`).count()).toBe(1);
  });
});

test('the odds view gives numbers, to the eye and to a screen reader, and follows the game', async () => {
  const game = await open();
  await game.press('Start');
  await game.press('Odds');
  await game.until('Bare cells: 72');
  const numberOn = (name) =>
    game.cell(name).evaluate((cell) => getComputedStyle(cell, '::before').content);
  expect([await numberOn('H9'), await numberOn('G7')]).toEqual(['"92"', '"86"']);
  expect(await game.cell('A1').getAttribute('aria-label')).toBe('A1, 72% to win');
  expect(await axeViolations(game.page)).toEqual([]);
  await game.lay('A1');
  await game.hint();
  expect(await game.cell('O15').getAttribute('aria-label')).toBe('O15, 46% to win');
  await game.press('Odds');
  expect(await game.board()).toHaveLength(2);
});

test('a search can be cancelled, leaves the game playable, and can be asked for again', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const prepare = (page) =>
    page
      .context()
      .route('**/solver.js', (route) => held.then(() => route.continue()).catch(() => {}));
  const game = await open('mouse', `?seed=${SEED}`, { prepare });
  await game.press('Start');
  await game.press('Hint');
  await game.until('Thinking');
  await game.press('Cancel');
  expect(await game.status()).not.toContain('Thinking');
  await game.press('Hint');
  await game.lay(WINNING_CELLS[0]);
  release();
  expect(await game.hint()).toBe(WINNING_CELLS[1]);
});

test('a solver that cannot load is told, and a puzzle’s stone is handed back to try again', async () => {
  const prepare = (page) => page.context().route('**/solver.js', (route) => route.abort());
  const game = await open('mouse', '', { prepare });
  await game.press('Puzzles');
  await game.press(`Puzzle 1: ${PUZZLES[0].title}`);
  const before = await game.board();
  await game.choose('A1');
  await game.page.getByRole('alert').filter({ hasText: 'solver could not be loaded' }).waitFor();
  expect(await game.board()).toEqual(before);
  await game.page.context().unrouteAll();
  await game.press('Try again');
  await game.until('Stone on A1.');
  expect(await game.page.getByRole('alert').count()).toBe(0);
  site.console.length = 0;
});

test('a solver that stalls is told inside the open dialog, and can be tried again', async () => {
  const prepare = async (page) => {
    await page.clock.install();
    await page.context().route('**/solver.js', () => undefined);
  };
  const game = await open('mouse', '', { prepare });
  await game.press('Puzzles');
  await game.press('Daily puzzle');
  await game.page.clock.fastForward(11_000);
  await game.page.getByRole('dialog').getByText('solver could not be loaded').waitFor();
  expect(await axeViolations(game.page)).toEqual([]);
  await game.page.context().route('**/solver.js', (route) => route.continue());
  await game.press('Try again');
  await game.page.getByText(/^Daily puzzle, /).waitFor();
});

test('a coach that cannot be fetched is told where it is seen, and can be tried again', async () => {
  const prepare = (page) => page.route('**/tools.js', (route) => route.abort(), { times: 1 });
  const game = await open('mouse', '', { prepare, viewport: { width: 320, height: 400 } });
  await game.press('Start');
  await game.page.evaluate(() => scrollTo(0, 100));
  await game.press('Hint');
  expect((await game.page.getByRole('alert').boundingBox())!.y).toBeGreaterThanOrEqual(0);
  await game.press('Try again');
  await game.until('Hint: ');
  site.console.length = 0;
});

test.each([
  [320, 568],
  [390, 664],
])(
  'at %i by %i a puzzle offers no odds, and "Next puzzle" is on the screen',
  async (width, height) => {
    const game = await open('touch', '', { viewport: { width, height }, hasTouch: true });
    await game.press('Puzzles');
    await game.press(`Puzzle 1: ${PUZZLES[0].title}`);
    expect(await game.button('Odds').getAttribute('aria-disabled')).toBe('true');
    expect(await game.status()).not.toContain('random');
    for (let stone = 0; stone < 2; stone++) await game.lay(await game.hint());
    await game.page.evaluate(() => scrollTo(0, 0));
    const box = (await game.button('Next puzzle').boundingBox())!;
    expect(box.y + box.height).toBeLessThanOrEqual(height);
  },
);

test('in SWF 7 the coach says that it does not apply, and a puzzle goes back to SWF 6', async () => {
  const game = await open('mouse', '?swf=7');
  await game.press('Start');
  await game.press('Hint');
  await game.until('not this SWF 7 one');
  await game.press('Puzzles');
  await game.press(`Puzzle 1: ${PUZZLES[0].title}`);
  await game.until('2 stones left');
  expect(await game.hint()).toMatch(/^[A-O]\d+$/);
});

test('the daily puzzle is the same in every time zone on one date, and new the next day', async () => {
  const daily = async (timezoneId, time) => {
    const game = await open('mouse', '', {
      timezoneId,
      prepare: (page) => page.clock.setFixedTime(time),
    });
    await game.press('Puzzles');
    await game.press('Daily puzzle');
    const caption = await game.page.getByText(/^Daily puzzle, /).innerText();
    return [caption.slice(14, 24), ...(await game.board())];
  };
  const tokyo = await daily('Asia/Tokyo', '2027-03-01T01:00+09:00');
  expect(tokyo[0]).toBe('2027-03-01');
  expect(await daily('America/Lima', '2027-03-01T23:00-05:00')).toEqual(tokyo);
  expect((await daily('Asia/Tokyo', '2027-03-02T01:00+09:00')).slice(1)).not.toEqual(
    tokyo.slice(1),
  );
});

test('a hint asked for during the beetle’s turn comes after it', async () => {
  const game = await open('mouse', `?seed=${SEED}`, { prepare: (page) => page.clock.install() });
  await game.press('Start');
  await game.page.clock.pauseAt(Date.now() + 600_000);
  await game.choose(WINNING_CELLS[0]);
  await game.press('Hint');
  await game.page.clock.resume();
  await game.until('Hint: ');
  expect(await game.status()).toContain(`Hint: ${WINNING_CELLS[1]}.`);
});

test('a hint that arrives late does not change the cell that Enter plays', async () => {
  const game = await open('keyboard');
  await game.press('Start');
  await game.button('Hint').evaluate((hint: HTMLElement) => hint.click());
  await game.cell('C3').focus();
  await game.until('Hint: ');
  await game.page.keyboard.press('Enter');
  await game.until('Stone on ');
  expect(await game.status()).toContain('Stone on C3.');
});

test('on a phone on its side, a puzzle’s whole board stays on the screen', async () => {
  const game = await open('mouse', '', { viewport: { width: 568, height: 320 } });
  await game.press('Puzzles');
  await game.press(`Puzzle 1: ${PUZZLES[0].title}`);
  await game.hint();
  const { y, height } = (await game.page.locator('canvas').boundingBox())!;
  expect(Math.min(y, 320 - y - height)).toBeGreaterThanOrEqual(0);
});
