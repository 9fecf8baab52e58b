import type { BeetleSession } from '../../../game/session/session';
import { describe, reminder } from '../../../game/words';
import { byId, setText } from '../../../runtime/player/dom';

/** The line under the board. Its parts are apart, so that a screen reader reads only what is new. */
export function connectStatus(session: BeetleSession): void {
  function show(): void {
    const { game, match, isPlayersTurn } = session;
    if (!game.hasStarted) return;
    // A puzzle's beetle can keep the player waiting. The classic one answers at once.
    const waiting = game.isBeetlesTurn && match.puzzle ? 'The beetle is thinking…' : '';
    setText(byId('turn'), isPlayersTurn ? 'Your turn.' : waiting);
    if (game.isBeetlesTurn) return;
    setText(byId('move'), describe(match));
    setText(byId('reminder'), match.at === 0 ? reminder(match) : '');
  }
  session.listen(show);
  show();
}
