import type { BeetleSession } from '../../../game/session/session';
import { byId } from '../../../runtime/player/dom';
import { isDialogOpen } from './dialog';

/** Undo and redo, by button and by key, and which of the tools apply just now. */
export function connectToolbar(session: BeetleSession): () => void {
  byId('undo').addEventListener('click', () => session.undo());
  byId('redo').addEventListener('click', () => session.redo());
  addEventListener('keydown', (event) => {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping || isDialogOpen()) return;
    // On a keyboard without Latin letters, the key's place stands for it.
    const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3)).toLowerCase();
    if (letter !== 'z' && letter !== 'y') return;
    event.preventDefault();
    if (letter === 'y' || event.shiftKey) session.redo();
    else session.undo();
  });

  return function refresh(): void {
    const { hasStarted, result } = session.game;
    const isOver = hasStarted && result !== 'playing';
    const applies = {
      undo: session.canUndo,
      redo: session.canRedo,
      hint: hasStarted && !isOver,
      odds: hasStarted && !isOver,
      share: hasStarted,
    };
    // Not `disabled`, which would drop the keyboard's focus when the last undo is made.
    for (const [id, isOn] of Object.entries(applies))
      byId(id).setAttribute('aria-disabled', String(!isOn));
    const canReview = isOver && !session.match.puzzle;
    const focused = document.activeElement;
    byId('review').hidden = !canReview;
    byId('hint').hidden = byId('odds').hidden = canReview;
    if (focused?.matches('.tools [hidden], #puzzle [hidden]'))
      byId(canReview ? 'review' : 'hint').focus();
  };
}
