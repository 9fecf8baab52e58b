// TweenJS and EaselJS start with the same classes. Side by side, they compress as one.
import '../../../runtime/symbols/tween';
import '../../../runtime/player/easel';
import '../shared/site.css';
import './play.css';
import { SolverClient } from '../../../game/coach/solver-client';
import { BeetleOverlay } from '../../../game/overlay';
import { aimedBeetlePlayer } from '../../../game/player';
import { Keeper } from '../../../game/session/keeper';
import { BeetleSession } from '../../../game/session/session';
import { STORAGE_MESSAGES } from '../../../game/session/storage';
import { byId } from '../../../runtime/player/dom';
import { connectMuteButton } from '../shared/mute-button';
import { dropLink, readAddress } from './address';
import { connectInspector } from './inspector-switch';
import { notify, notifyOnce, withdraw } from './notices';
import { connectStatus } from './status';
import { connectToolbar } from './toolbar';
import { connectTools } from './tools-switch';

const NO_SOLVER = 'The solver could not be loaded. Check the connection.';

const address = readAddress();
for (const fault of address.faults) notify(fault);
// A pasted link, or Back from one, changes the address and loads nothing.
addEventListener('hashchange', () => location.reload());

const startSolver = (): SolverClient => new SolverClient((retry) => notify(NO_SOLVER, retry));
// A puzzle's beetle has a solver to itself, so that no other question can cut its turn short.
const [solver, beetlesSolver] = [startSolver(), startSolver()];

const keeper = new Keeper({
  swf: address.swf,
  seed: address.seed,
  sharedStore: () => localStorage,
  tabStore: () => sessionStorage,
  onFault: (fault) => notifyOnce(STORAGE_MESSAGES[fault]),
  onRecovery: () => withdraw(STORAGE_MESSAGES.full, STORAGE_MESSAGES.blocked),
  onSave: () => dropLink(address.swf),
  reloadAs: (swf) => location.assign(`?swf=${swf}`),
});
const session = new BeetleSession({
  keeper,
  defend: (position, retry) => beetlesSolver.ask('bestDefence', position, retry),
});
const player = aimedBeetlePlayer(byId('stage'), session.game);
const overlay = new BeetleOverlay(player.viewport, session.game);

session.switchGame(() => keeper.open(address.wanted));
let isIntro = !session.game.hasStarted;
session.listen((change) => {
  // Start only opens the game that the address's faults spoke of.
  if (!isIntro || change !== 'begun') withdraw(...address.faults);
  isIntro = false;
  // Its "Try again" was for the position before.
  if (change !== 'refused') withdraw(NO_SOLVER);
});
connectStatus(session);
connectTools({ session, overlay, solver }, connectToolbar(session, overlay));
connectMuteButton(byId('mute'), player.speaker);
connectInspector(session, player, address.inspect);
player.draw();
