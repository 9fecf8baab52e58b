// TweenJS and EaselJS start with the same classes. Side by side, they compress as one.
import '../../../runtime/symbols/tween';
import '../../../runtime/player/easel';
import '../shared/site.css';
import './play.css';
import { SolverClient } from '../../../game/coach/solver-client';
import { BeetleOverlay } from '../../../game/overlay';
import { aimedBeetlePlayer } from '../../../game/player';
import { BeetleSession } from '../../../game/session/session';
import { byId } from '../../../runtime/player/dom';
import { connectMuteButton } from '../shared/mute-button';
import { readAddress } from './address';
import { connectInspector } from './inspector-switch';
import { Keeper } from './keeping';
import { notify } from './notices';
import { connectStatus } from './status';
import { connectToolbar } from './toolbar';
import { connectTools } from './tools-switch';

const address = readAddress();
for (const fault of address.faults) notify(fault);
// A pasted link, or Back from one, changes the address and loads nothing.
addEventListener('hashchange', () => location.reload());

const startSolver = (): SolverClient =>
  new SolverClient((retry) =>
    notify('The solver could not be loaded. Check the connection.', retry),
  );
// A puzzle's beetle has a solver to itself, so that no other question can cut its turn short.
const [solver, beetlesSolver] = [startSolver(), startSolver()];

const session = new BeetleSession({
  swf: address.swf,
  seed: address.seed,
  defend: (position, retry) => beetlesSolver.ask('bestDefence', position, retry),
});
const player = aimedBeetlePlayer(byId('stage'), session.game);
const overlay = new BeetleOverlay(player.viewport, session.game);
const keeper = new Keeper(session, address);

keeper.resume();
connectStatus(session);
connectTools({ session, overlay, solver, keeper }, connectToolbar(session, keeper, overlay));
connectMuteButton(byId('mute'), player.speaker);
connectInspector(session, player, address.inspect);
player.draw();
