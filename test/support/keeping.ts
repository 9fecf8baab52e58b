import { type Hand, playWith } from './play-page';
import type { useSite } from './site';

/** Ways to open the play page without its animations, for the tests of what it keeps. */
export function openers(site: ReturnType<typeof useSite>) {
  async function open(address = '', hand?: Hand, options = {}) {
    return playWith(await site.open(address, { reducedMotion: 'reduce', ...options }), hand);
  }

  async function start(address = '', hand?: Hand, options = {}) {
    const game = await open(address, hand, options);
    await game.press('Start');
    return game;
  }

  async function secondTab(game, address = '') {
    const page = await game.page.context().newPage();
    await page.goto(site.url(address));
    return playWith(page);
  }

  return { open, start, secondTab };
}

export async function linkOf(game) {
  await game.press('Share');
  const link = await game.page.getByRole('textbox', { name: 'Link to this game' }).inputValue();
  await game.press('Close');
  return link;
}

/** The record's rows, such as "Wins 1 0": unaided, then assisted. */
export async function recordOf(game) {
  await game.press('Record');
  const rows = await game.page.getByRole('dialog').getByRole('row').allInnerTexts();
  await game.press('Close');
  return rows.slice(1, 5).map((row) => row.replaceAll('\t', ' '));
}

export const sight = async (game) => [await game.status(), ...(await game.board())];
