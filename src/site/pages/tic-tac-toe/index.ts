import '../shared/site.css';
import './tic-tac-toe.css';
import { connectComputer } from '../../../game/tic-tac-toe/computer';
import { TicTacToe } from '../../../../stage/tic-tac-toe/game';
import { STAGE } from '../../../../stage/tic-tac-toe/layout';
import { enableMouse } from '../../../game/tic-tac-toe/mouse';
import { connectOverlay } from '../../../game/tic-tac-toe/overlay';
import { TweeningProjector } from '../../../../stage/tic-tac-toe/projector';
import { connectSounds } from '../../../game/tic-tac-toe/sounds';
import { Viewport } from '../../../runtime/player/viewport';
import { byId } from '../../../runtime/player/dom';
import { connectMuteButton } from '../shared/mute-button';

/** Each button, and the side that it gives to the computer. */
const MODES = [
  [byId('two-players'), undefined],
  [byId('computer-second'), 2],
  [byId('computer-first'), 1],
] as const;

const viewport = new Viewport(byId('stage'), STAGE);
const game = viewport.stage.addChild(new TicTacToe(new TweeningProjector(viewport)));
enableMouse(viewport);
connectOverlay(viewport, game, byId('status'));
connectComputer(game, (n) => Math.floor(Math.random() * n));
connectMuteButton(byId('mute'), connectSounds(game));

for (const [button, computer] of MODES) {
  button.addEventListener('click', () => {
    if (game.computer === computer) return;
    for (const [each] of MODES) each.setAttribute('aria-pressed', String(each === button));
    game.computer = computer;
    game.scoreboard.reset();
    game.newGame();
  });
}
