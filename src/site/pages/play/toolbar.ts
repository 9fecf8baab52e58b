import type { BeetleOverlay } from '../../../game/overlay';
import type { BeetleSession } from '../../../game/session/session';
import { byId } from '../../../runtime/player/dom';
import { ignoreSecondClick } from '../shared/double-click';

/** Undo, redo and the way back to a classic game. Returns what shows which tools apply just now. */
export function connectToolbar(session: BeetleSession, overlay: BeetleOverlay): () => void {
  byId('undo').addEventListener('click', () => session.undo());
  byId('redo').addEventListener('click', () => session.redo());
  byId('classic').addEventListener('click', () => {
    session.switchGame((keeper) => keeper.playClassic());
    ignoreSecondClick();
    if (session.game.hasStarted) overlay.focusBeetle();
  });
  addEventListener('keydown', (event) => {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
    const isDialogOpen = byId('dialog', HTMLDialogElement).open;
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping || isDialogOpen) return;
    // On a keyboard without Latin letters, the key's place stands for it.
    const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3)).toLowerCase();
    if (letter !== 'z' && letter !== 'y') return;
    event.preventDefault();
    if (letter === 'y' || event.shiftKey) session.redo();
    else session.undo();
  });

  function refresh(): void {
    const { hasStarted, result } = session.game;
    const { puzzle, swf } = session.match;
    const isOver = hasStarted && result !== 'playing';
    const applies = {
      undo: session.canUndo,
      redo: session.canRedo,
      hint: hasStarted && !isOver && swf === 6,
      odds: hasStarted && !isOver && !puzzle && swf === 6,
      share: hasStarted,
    };
    // Not `disabled`, which would drop the keyboard's focus when the last undo is made.
    for (const [id, isOn] of Object.entries(applies))
      byId(id).setAttribute('aria-disabled', String(!isOn));
    // Once it is over, what comes next takes the coach's place.
    const focused = document.activeElement;
    const next = puzzle ? 'next-puzzle' : 'review';
    const showsNext = puzzle ? result === 'success' : isOver;
    for (const id of ['next-puzzle', 'review']) byId(id).hidden = !showsNext || id !== next;
    byId('hint').hidden = byId('odds').hidden = showsNext;
    byId('classic').hidden = !session.keeper.offersClassic;
    if (focused?.matches('.tools [hidden]')) byId(showsNext ? next : 'hint').focus();
  }

  session.listen(refresh);
  refresh();
  return refresh;
}
