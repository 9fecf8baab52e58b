// A SWF, embedded as a site that uses Ruffle would embed it: the beetle game, or `?movie=…`.
import { SCALE } from '../beetle/size';

const movie = new URLSearchParams(location.search).get('movie');
const config = {
  // With no graphics card, the cheapest of its three.
  preferredRenderer: 'canvas',
  autoplay: 'on',
  unmuteOverlay: 'hidden',
  splashScreen: false,
  polyfills: false,
  warnOnUnsupportedContent: false,
  openUrlMode: 'deny',
};
window['RufflePlayer'] = { config };

const script = Object.assign(document.createElement('script'), { src: 'ruffle/ruffle.js' });
window['loaded'] = new Promise((resolve, reject) => {
  script.onload = () => {
    const player = window['RufflePlayer'].newest().createPlayer();
    Object.assign(player.style, {
      display: 'block',
      width: movie ? '100vw' : `${550 * SCALE}px`,
      height: movie ? '100vh' : `${400 * SCALE}px`,
    });
    document.body.append(player);
    player.addEventListener('loadedmetadata', resolve);
    player
      .ruffle()
      .load(movie ?? 'game.swf')
      .catch(reject);
  };
});
document.head.append(script);
