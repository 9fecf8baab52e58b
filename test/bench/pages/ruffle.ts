// Our SWF, embedded as a site that uses Ruffle would embed it.
import { SCALE } from '../size';

const config = {
  preferredRenderer: 'canvas',
  autoplay: 'on',
  unmuteOverlay: 'hidden',
  splashScreen: false,
  polyfills: false,
};
window['RufflePlayer'] = { config };

const script = Object.assign(document.createElement('script'), { src: 'ruffle/ruffle.js' });
script.onload = () => {
  const player = window['RufflePlayer'].newest().createPlayer();
  Object.assign(player.style, {
    display: 'block',
    width: `${550 * SCALE}px`,
    height: `${400 * SCALE}px`,
  });
  document.body.append(player);
  player.ruffle().load('game.swf');
};
document.head.append(script);
