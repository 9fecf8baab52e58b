// Runs inside the port's frame.
import { TextFields } from '../../runtime/features/text/text-fields';
import type { BasePlayer } from '../../runtime/player/base-player';
import { unsnapLetters } from '../lockstep/letters';
import { pictureOf } from '../lockstep/picture';

/** The port's picture, for comparing. It has no caret, since each player times its own blink. */
export function portraitOf(player: BasePlayer, width: number, height: number): ImageData {
  unsnapLetters();
  const fields = player.movie.plugins.find((plugin) => plugin instanceof TextFields);
  if (fields) fields.isCaretLit = false;
  const picture = pictureOf(player, width, height);
  if (fields) fields.isCaretLit = true;
  return picture;
}
