import { type PageSupplies, page } from '../features/page';
import { Player } from '../features/sound/player';
import { element } from '../player/dom';
import type { Extension } from '../player/extension';
import type { Clip } from '../timeline/clip';
import type { Feature } from '../timeline/feature';
import type { MovieDefinition } from '../timeline/library';
import { Movie, type MovieOptions } from '../timeline/movie';
import { patientLine } from './loading/patient-line';
import { LoadingScreen } from './loading/screen';

export interface MountOptions extends PageSupplies, Pick<MovieOptions, 'listeners' | 'random'> {
  readonly paused?: boolean;
  readonly muted?: boolean;
  readonly touchPad?: TouchPad;
}

/** What `touchPad` makes. */
export interface TouchPad {
  attach(port: Port<unknown>): Extension;
}

/** Plays a movie in an element, which the page may size as it likes. It settles once frame 1 has run. */
export async function mount<Root = Clip>(
  host: HTMLElement,
  definition: MovieDefinition,
  options: MountOptions = {},
): Promise<Port<Root>> {
  if (!(host instanceof HTMLElement))
    throw new TypeError(`mount needs an element to play in, and was given ${String(host)}`);
  const { download } = definition;
  if (!download || download.isWhole) return new Port(host, definition, options);
  const features = [...(definition.features ?? []), supplying({ flashVars: options.flashVars })];
  const screen = new LoadingScreen(host, { ...definition, features }, download);
  try {
    await screen.fetch();
    return await screen.giveWay((catchUp) => new Port<Root>(host, definition, options, catchUp));
  } finally {
    screen.dispose();
  }
}

/** The page's handle on a mounted movie. */
export class Port<Root = Clip> {
  readonly movie: Movie;
  readonly player: Player;
  /** @internal The player's host. */
  readonly stage = element('div', { style: 'flex:1 1 auto;min-width:0;min-height:0' });
  /** @internal All that we put in the page's element, and what fills the screen. */
  readonly box = element(
    'div',
    { style: 'position:relative;display:flex;flex-direction:column;width:100%;height:100%' },
    this.stage,
  );

  /** @internal */
  constructor(
    host: HTMLElement,
    definition: MovieDefinition,
    options: MountOptions,
    catchUp?: (movie: Movie) => void,
  ) {
    const features = [...(definition.features ?? []), supplying(options), patientLine(this.box)];
    const listeners = { error: (error: Error) => reportError(error), ...options.listeners };
    this.movie = new Movie({ ...definition, features }, { random: options.random, listeners });
    if (!options.paused) catchUp?.(this.movie);
    host.append(this.box);
    this.player = new Player(this.stage, this.movie);
    if (options.touchPad) this.player.extensions.push(options.touchPad.attach(this));
    this.paused = options.paused ?? false;
    this.muted = options.muted ?? false;

    const bridge = this.movie.use(page);
    bridge.screen = this;
    this.box.addEventListener('fullscreenchange', () => bridge.onFullScreen?.(this.fullScreen));
  }

  /** The main timeline, as the movie's own scripts see it. A change through it shows at once. */
  get root(): Root {
    const { root } = this.movie;
    return (root.members.exposed ?? root) as Root;
  }

  /** Stops the frames, timers and sounds, and keeps the pointer and the keys from the movie. */
  get paused(): boolean {
    return this.player.paused;
  }

  set paused(paused: boolean) {
    this.box.inert = this.player.paused = paused;
  }

  get muted(): boolean {
    return this.player.speaker.muted;
  }

  set muted(muted: boolean) {
    this.player.speaker.muted = muted;
  }

  /** A browser grants it a moment later, only after a click, and never on an iPhone. */
  get fullScreen(): boolean {
    return document.fullscreenEnabled === true && this.box.matches(':fullscreen');
  }

  set fullScreen(isWanted: boolean) {
    if (isWanted === this.fullScreen || !document.fullscreenEnabled) return;
    // The keys would otherwise go on pressing the page's own button, which is out of sight.
    const focus = (): void => this.player.viewport.frame.focus();
    const refused = (error: Error): void => this.movie.warn(`No full screen: ${error.message}`);
    (isWanted ? this.box.requestFullscreen() : document.exitFullscreen()).then(focus, refused);
  }

  /** Calls a function that the movie has offered by `ExternalInterface.addCallback`. */
  call(name: string, ...args: unknown[]): unknown {
    const { callbacks, isAvailable } = this.movie.use(page);
    const callback = callbacks.get(name);
    if (callback) return callback(...args);
    const hint = isAvailable ? '' : '. It may do so only if mount is given `functions`';
    throw new Error(`The movie has not offered a callback named "${name}"${hint}`);
  }

  /** Stops the movie for good, and leaves the element as it was. */
  dispose(): void {
    this.player.dispose();
    this.box.remove();
  }
}

/** The supplies must be there for frame 1, which a movie runs as it is made. */
function supplying(supplies: PageSupplies): Feature {
  return {
    start(movie) {
      const bridge = Object.assign(movie.use(page), { supplies });
      return {
        created(instance) {
          // An imported movie takes them by its own language's rules.
          if (instance === movie.root && !instance.members.exposed)
            movie.root.set(Object.fromEntries(bridge.flashVars));
        },
      };
    },
  };
}
