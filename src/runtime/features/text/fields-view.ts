import type { BasePlayer } from '../../player/base-player';
import type { Extension } from '../../player/extension';
import { isField } from './focus';
import type { TextFields } from './text-fields';
import { TypingBox } from './typing-box';

const BLINK_MS = 500;
const LINES_PER_NOTCH = 3;

/** The fields' part in a player: the keyboard, the caret's blink and the wheel. */
export function showFields(player: BasePlayer, fields: TextFields): Extension {
  const { movie, viewport } = player;
  const { frame, canvas } = viewport;
  let box: TypingBox | undefined;
  let blinking: number | undefined;

  const light = (isLit: boolean): void => {
    if (fields.isCaretLit === isLit) return;
    fields.isCaretLit = isLit;
    player.redraw();
  };
  const update = (): void => {
    const { target } = movie.pointer;
    frame.style.cursor = isField(target) && target.selectable ? 'text' : '';
    if (!box?.suits(fields.focused)) {
      const old = box;
      box = fields.focused && new TypingBox(viewport, fields.focused);
      old?.dispose();
      clearInterval(blinking);
    }
    if (!box?.follow()) return;
    // The caret stays lit while it is on the move.
    light(true);
    clearInterval(blinking);
    blinking = window.setInterval(
      () => light(Boolean(box?.hasFocus) && !fields.isCaretLit),
      BLINK_MS,
    );
  };

  // The press has just given the box the keyboard, and the browser would take it back.
  canvas.addEventListener('mousedown', (event) => {
    if (!box) return;
    event.preventDefault();
    box.focus();
  });
  // A phone shows its keyboard only for a focus that comes with the end of a tap.
  canvas.addEventListener('touchend', () => box?.focus({ anew: true }));
  canvas.addEventListener('dblclick', () => box?.selectWord());
  canvas.addEventListener(
    'wheel',
    (event) => {
      if (fields.wheel(Math.sign(event.deltaY) * LINES_PER_NOTCH)) event.preventDefault();
    },
    { passive: false },
  );

  const stopListening = movie.listen({ update });
  update();
  return {
    dispose() {
      stopListening();
      clearInterval(blinking);
      box?.dispose();
    },
  };
}
