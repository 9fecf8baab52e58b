import '../../../src/runtime/player/easel';
import 'soundjs/lib/soundjs.js';
import { beetleStage } from '../../../stage/beetle/stage';
import { stockGame, stockStage } from './stock-game';

// As Animate's HTML template starts a movie that has buttons.
const stage = stockStage();
stage.enableMouseOver();
stockGame(stage);
createjs.Ticker.framerate = beetleStage.frameRate;
createjs.Ticker.addEventListener('tick', stage);
