// Runs inside the port's frame.
import { TextFields } from '../../runtime/features/text/text-fields';
import type { BasePlayer } from '../../runtime/player/base-player';
import { unsnapLetters } from '../lockstep/letters';
import { pictureOf } from '../lockstep/picture';
import { LEFT_OUT } from './places';

/** The port's picture, for comparing. The caret is left out, since each player times its blink. */
export function portraitOf(player: BasePlayer, width: number, height: number): ImageData {
  unsnapLetters();
  const picture = pictureOf(player, width, height);
  const fields = player.movie.plugins.find((plugin) => plugin instanceof TextFields);
  if (!fields?.focused?.showsCaret) return picture;
  fields.isCaretLit = false;
  const { data: unlit } = pictureOf(player, width, height);
  fields.isCaretLit = true;
  const around = [-width, 0, width].flatMap((down) => [down - 1, down, down + 1]);
  for (let at = 0; at < unlit.length; at++) {
    if (at % 4 === 3 || unlit[at] === picture.data[at]) continue;
    for (const step of around) picture.data[4 * ((at >> 2) + step) + 3] = LEFT_OUT;
  }
  return picture;
}
