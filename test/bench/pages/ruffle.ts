// A SWF, embedded as a site that uses Ruffle would embed it: the beetle game, or `?movie=…&renderer=…`.
import { SCALE } from '../beetle/size';

const query = new URLSearchParams(location.search);
const movie = query.get('movie');
const config = {
  preferredRenderer: query.get('renderer') ?? 'canvas',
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
    const hearTraces = () => (player.ruffle().traceObserver = console.log);
    player
      .ruffle()
      .load(movie ?? 'game.swf')
      .then(hearTraces, reject);
  };
});
document.head.append(script);
