// A PortFrame's inside, with the inspector under the stage: the movie never leaves its sealed frame.
import { Mixer, type Voice } from '../../../runtime/features/sound/mixer';
import { Key } from '../../../runtime/features/keys';
import { speakers } from '../../../runtime/features/sound/speakers';
import { byId } from '../../../runtime/player/dom';
import type { BasePlayer } from '../../../runtime/player/base-player';
import type { Rectangle } from '../../../runtime/player/rectangle';
import type { Clock } from '../../../workshop/inspector/inspection';
import { Inspector } from '../../../workshop/inspector/inspector';
import { scriptVariables } from '../../../workshop/inspector/script-variables';
import { onChannel, servePort } from '../../../workshop/lockstep/port/serve';
import { type Listing, sourcesOf } from '../../../workshop/inspector/listings';
import type { FromFrame, ToFrame } from './messages';
import { instancesUnder } from './underlying';

const stage = byId('stage');
const played = servePort(stage);

onChannel('inspect', (port) => {
  const player = played();
  if (player) attend(player, port);
});

onChannel('underlying', (port) => {
  port.onmessage = ({ data: boxes }: MessageEvent<Rectangle[]>): void => {
    const root = played()?.movie.root;
    port.postMessage(root ? instancesUnder(root, boxes) : []);
  };
});

function attend(player: BasePlayer, port: MessagePort): void {
  const tell = (message: FromFrame): void => port.postMessage(message);
  let listings: readonly Listing[] = [];
  let inspector: Inspector | undefined;
  let isPaused = false;
  let isStopping = false;
  // A click in the inspector would wake the speaker, and a sealed frame cannot fetch SoundJS.
  player.movie.use(speakers).of(player).dispose();

  // The page keeps the time, for Ruffle too.
  const clock: Clock = {
    get paused() {
      return isPaused;
    },
    set paused(paused) {
      isStopping ||= paused && !isPaused;
      tell({ kind: 'pause', paused: (isPaused = paused) });
      // Someone who works the inspector by its keys stays there.
      if (!paused && !document.querySelector(':focus-visible')) tell({ kind: 'resumed' });
    },
    get isStopping() {
      return isStopping;
    },
    tick: () => tell({ kind: 'step' }),
    scrubbing: (isScrubbing) => tell({ kind: 'scrub', isScrubbing }),
  };
  const tellSize = (): void => tell({ kind: 'size', height: document.body.offsetHeight });
  const bringIntoView = (...parts: HTMLElement[]): void => {
    // Focus scrolls a frame that the page has not yet made tall enough.
    scrollTo(0, 0);
    tellSize();
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const top = Math.min(...boxes.map((box) => box.top));
    tell({ kind: 'reveal', top, bottom: Math.max(...boxes.map((box) => box.bottom)) });
  };
  const open = (): Inspector =>
    new Inspector(document.body, player, {
      clock,
      scriptVariables,
      bringIntoView,
      places: listings,
      ...sourcesOf(listings),
    });

  port.onmessage = ({ data }: MessageEvent<ToFrame>): void => {
    switch (data.kind) {
      case 'start':
        return void (listings = data.listings);
      case 'place': {
        const { x, width, height } = data.stage;
        const style = { marginLeft: `${x}px`, width: `${width}px`, height: `${height}px` };
        return void Object.assign(stage.style, style);
      }
      case 'inspect':
        if (!data.isOpen) inspector?.close();
        return void (inspector = data.isOpen ? (inspector ?? open()) : undefined);
      case 'paused':
        isPaused = data.paused;
        return inspector?.invalidate();
      case 'settled':
        return void (isStopping = false);
      case 'show':
        if (!data.target) return inspector?.showPanels();
        return 'script' in data.target
          ? inspector?.showScript(data.target.script)
          : inspector?.showSite(data.target);
    }
  };

  new ResizeObserver(tellSize).observe(document.body);
  // The page hears nothing of a drag over this frame, and a browser would open the file in its place.
  for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      tell({ kind: 'drag', type, files: [...event.dataTransfer.files] });
    });
  }
  const told = new WeakSet<Voice>();
  let keysTold = 0;
  player.movie.listen({
    update: () => {
      const { wantsHandCursor, takesPress, cursor } = player.movie.pointer;
      tell({ kind: 'pointer', wishes: { wantsHandCursor, takesPress, cursor } });
      const asked = player.movie.plugins.find((plugin) => plugin instanceof Key)?.asked;
      if (asked && asked.size > keysTold) tell({ kind: 'keys', codes: [...asked] });
      keysTold = asked?.size ?? 0;
      const mixer = player.movie.plugins.find((plugin) => plugin instanceof Mixer);
      for (const voice of mixer?.voices ?? []) {
        if (!told.has(voice)) tell({ kind: 'sound', name: voice.cue.sound.name });
        told.add(voice);
      }
    },
  });
}
