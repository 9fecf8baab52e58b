import '../shared/site.css';
import './play.css';
import { BeetleGame } from '../../../stage/beetle/game';
import { BeetleOverlay } from '../../../stage/beetle/overlay';
import { beetlePlayer } from '../../../stage/beetle/player';
import { rollFor } from '../../rules/dice';
import { byId } from '../shared/dom';
import { connectInspector } from './inspector-switch';

const seed = Number(new URLSearchParams(location.search).get('seed'));
const game = new BeetleGame({ swf: 6, roll: (step) => rollFor(seed, step) });
const player = beetlePlayer(byId('stage'), game);
const overlay = new BeetleOverlay(player.viewport, game);
game.movie.listen({ update: () => overlay.refresh() });
connectInspector(game, player, new URLSearchParams(location.search).has('inspect'));
