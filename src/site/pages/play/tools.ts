import './coach/coach.css';
import './dialog.css';
import './puzzles.css';
import { Coach } from '../../../game/coach/coach';
import type { SolverClient } from '../../../game/coach/solver-client';
import type { BeetleOverlay } from '../../../game/overlay';
import type { BeetleSession } from '../../../game/session/session';
import { STORAGE_MESSAGES } from '../../../game/session/storage';
import { openReview } from './coach/review-dialog';
import { closeDialog } from './dialog';
import { withdraw } from './notices';
import { Puzzles } from './puzzles';
import { openRecord } from './record-dialog';
import { openShare } from './share-dialog';

export interface Parts {
  readonly session: BeetleSession;
  readonly overlay: BeetleOverlay;
  readonly solver: SolverClient;
}

/** What each button does, by its id. */
export type Tools = Record<'hint' | 'odds' | 'review' | 'puzzles' | 'share' | 'record', () => void>;

export function makeTools({ session, overlay, solver }: Parts, afterErase: () => void): Tools {
  const focusBeetle = (): void => overlay.focusBeetle();
  const coach = new Coach(session, overlay, solver);
  const puzzles = new Puzzles(session, solver, focusBeetle);
  coach.connect();
  puzzles.connect();

  function erase(): void {
    session.keeper.erase();
    withdraw(...Object.values(STORAGE_MESSAGES));
    afterErase();
    closeDialog();
  }

  return {
    hint: () => void coach.hint(),
    odds: () => coach.toggleOdds(),
    review: () => void openReview(session, solver, focusBeetle),
    puzzles: () => puzzles.openList(),
    share: () => session.game.hasStarted && openShare(session.match),
    record: () => openRecord(session.keeper.progress, erase),
  };
}
