import '../shared/site.css';
import './play.css';
import './coach/coach.css';
import './dialog.css';
import { BeetleOverlay } from '../../../game/overlay';
import { beetlePlayer } from '../../../game/player';
import { BeetleSession } from '../../../game/session/session';
import { byId } from '../../../runtime/player/dom';
import { connectMuteButton } from '../shared/mute-button';
import { readAddress } from './address';
import { Coach } from '../../../game/coach/coach';
import { openReview } from './coach/review-dialog';
import { SolverClient } from '../../../game/coach/solver-client';
import { closeDialog } from './dialog';
import { connectInspector } from './inspector-switch';
import { keepSession } from './keeping';
import { notify } from './notices';
import { Puzzles } from './puzzles';
import { openRecord } from './record-dialog';
import { openShare } from './share-dialog';
import { connectToolbar } from './toolbar';
import { describe } from '../../../game/words';

const address = readAddress();
address.faults.forEach(notify);
// A pasted link, or Back from one, changes the address and loads nothing.
addEventListener('hashchange', () => location.reload());

const startSolver = (): SolverClient =>
  new SolverClient(() =>
    notify('The solver could not be loaded, so hints and puzzles have to wait.'),
  );
// A puzzle's beetle has a solver to itself, so that no other question can cut its turn short.
const [solver, beetlesSolver] = [startSolver(), startSolver()];

const session = new BeetleSession({
  swf: address.swf,
  seed: address.seed,
  defend: (position) => beetlesSolver.ask('bestDefence', position),
});
const { game } = session;
const player = beetlePlayer(byId('stage'), game);
const overlay = new BeetleOverlay(player.viewport, game);
const focusBeetle = (): void => overlay.focusBeetle();
const { progress, resume, erase } = keepSession(session, address);
const refreshToolbar = connectToolbar(session);

session.listen((change) => {
  const isOnBoard = change === 'begun' || change === 'answered' || change === 'shown';
  if (isOnBoard) byId('move').textContent = describe(session.match);
  refreshToolbar();
});
new Coach(session, overlay, solver).connect();
new Puzzles(session, solver, progress, focusBeetle).connect();
connectMuteButton(byId('mute'), player.speaker);
connectInspector(game, player, address.inspect);
byId('review').addEventListener('click', () => void openReview(session, solver, focusBeetle));
byId('share').addEventListener('click', () => game.hasStarted && openShare(session.match));
byId('record').addEventListener('click', () =>
  openRecord(progress.read(), () => {
    erase();
    closeDialog();
  }),
);

refreshToolbar();
resume();
player.draw();
