import { keys } from '../../runtime/features/keys';
import { textFields } from '../../runtime/features/text/text-fields';
import type { Movie } from '../../runtime/timeline/movie';
import { factsOf } from '../../runtime/features/key-facts';
import type { Playable } from './lockstep';

/** They move a caret from line to line, which Ruffle does not do. Scripts still hear them. */
const LINE_KEYS = /^(Arrow|Page)(Up|Down)$/;

/** A movie with a keyboard, which types into its text fields too. */
export function withKeyboard(movie: Movie): Playable {
  return {
    tick: () => movie.tick(),
    pointer: movie.pointer,
    keyboard: {
      down(key) {
        const { code, ascii } = factsOf(key);
        if (movie.use(keys).down(code, ascii)) return;
        if (key.length === 1) movie.use(textFields).type(key);
        else if (!LINE_KEYS.test(key)) movie.use(textFields).press(key);
      },
      up(key) {
        const { code, ascii } = factsOf(key);
        movie.use(keys).up(code, ascii);
      },
    },
  };
}
