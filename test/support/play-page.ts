import type { Page } from 'playwright-core';
import { type Cell, OPENING, type Position, cellName } from '../../src/rules/board';
import { rollFor } from '../../src/rules/dice';
import { playTurn } from '../../src/rules/game';
import { Solver } from '../../src/game/solver/solver';

export type Hand = 'mouse' | 'touch' | 'keyboard';

export const SEED = 1;
/** Nine stones along the top edge, which never trouble the beetle. */
export const LOSING_CELLS = Array.from({ length: 9 }, (_, x) => `A${x + 1}`);

/** The solver's line against the dice of `SEED`, which it wins. */
export function winningCells() {
  const solver = new Solver();
  const cells: Cell[] = [];
  for (let position: Position = OPENING; ;) {
    const place = solver.solve(position).best!;
    cells.push(place);
    const outcome = playTurn(position, { place, roll: rollFor(SEED, cells.length) }, 6);
    if (outcome.result === 'success') return cells.map(cellName);
    position = outcome.position;
  }
}

/** The play page as a person uses it: with one hand, and by the names that they would see or hear. */
export function playWith(page: Page, hand: Hand = 'mouse') {
  const status = page.getByRole('status');
  const button = (name) => page.getByRole('button', { name, exact: true });
  const cell = (name) => page.getByRole('gridcell', { name: new RegExp(`^${name}\\b`) });
  const isFocused = (target) => target.evaluate((node) => node.contains(document.activeElement));
  const until = (words: string | RegExp) => status.filter({ hasText: words }).waitFor();

  async function middleOf(target): Promise<[number, number]> {
    await target.scrollIntoViewIfNeeded();
    const box = await target.boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  async function tabTo(target) {
    await target.waitFor();
    for (let presses = 0; !(await isFocused(target)); presses++) {
      if (presses > 70) throw new Error(`Tab never reaches ${target}`);
      await page.keyboard.press('Tab');
    }
  }

  async function use(target) {
    if (hand === 'mouse') return page.mouse.click(...(await middleOf(target)));
    if (hand === 'touch') return page.touchscreen.tap(...(await middleOf(target)));
    await tabTo(target);
    await page.keyboard.press('Enter');
  }

  async function choose(name: string) {
    if (hand !== 'keyboard') return use(cell(name));
    await tabTo(page.getByRole('grid'));
    const from = await page.evaluate(() => document.activeElement!.getAttribute('aria-label')!);
    const down = name.charCodeAt(0) - from.charCodeAt(0);
    const right = parseInt(name.slice(1)) - parseInt(from.slice(1));
    const keys = [
      ...Array(Math.abs(down)).fill(down > 0 ? 'ArrowDown' : 'ArrowUp'),
      ...Array(Math.abs(right)).fill(right > 0 ? 'ArrowRight' : 'ArrowLeft'),
      down % 2 ? 'Space' : 'Enter',
    ];
    for (const key of keys) await page.keyboard.press(key);
  }

  return {
    page,
    button,
    cell,
    until,
    middleOf,
    use,
    choose,
    status: async () => (await status.innerText()).trim(),
    async press(name: string) {
      await use(button(name));
      // The dialogs' code is fetched when the first is opened.
      if (/^(Puzzles|Share|Record|Review game)$/.test(name))
        await page.getByRole('dialog').waitFor();
    },
    /** Lays stones, and waits each time for the beetle's answer. */
    async lay(...names: string[]) {
      for (const name of names) {
        await choose(name);
        await until(`Stone on ${name}.`);
      }
    },
    /** The names of the cells that hold something. */
    board: () =>
      page
        .getByRole('gridcell', { name: /,/ })
        .evaluateAll((cells) => cells.map((item) => item.getAttribute('aria-label'))),
    /** Asks for a hint, and gives its cell. */
    async hint() {
      await use(button('Hint'));
      await until('Hint: ');
      return /Hint: (\w+)/.exec(await status.innerText())![1];
    },
  };
}

/** Counts, in `window.seen`, what a page asks of the browser. For `prepare`. */
export function watch(page: Page) {
  return page.addInitScript(() => {
    const seen = (window['seen'] = { frames: 0, draws: 0, sounds: [] as object[] });
    const after = (owner, method, note) => {
      const original = owner[method];
      owner[method] = function (...args) {
        note(this);
        return original.apply(this, args);
      };
    };
    after(window, 'requestAnimationFrame', () => seen.frames++);
    after(CanvasRenderingContext2D.prototype, 'clearRect', () => seen.draws++);
    after(AudioBufferSourceNode.prototype, 'start', ({ buffer, context }) => {
      // SoundJS also plays one silent sample, to wake a phone's audio.
      if (buffer.length < 100) return;
      const isAudible =
        context.state === 'running' && buffer.getChannelData(0).some((s) => s > 0.2);
      seen.sounds.push({ tenths: Math.round(buffer.duration * 10), isAudible });
    });
  });
}

export const WIN_SOUND = { tenths: 13, isAudible: true };
export const LOSE_SOUND = { tenths: 12, isAudible: true };

/** Waits until the page has asked for no frame for a while, and gives what `watch` has seen. */
export async function seenWhenStill(page: Page) {
  const read = () => page.evaluate(() => window['seen']);
  for (let before, tries = 0; tries < 100; tries++) {
    const now = await read();
    if (now.frames === before?.frames) return now;
    before = now;
    await page.waitForTimeout(700);
  }
  throw new Error('The page never came to rest');
}
