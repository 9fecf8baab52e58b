/** Plugs ActionScript 3's classes into the timeline. */
import { links } from '../features/links';
import { page } from '../features/page';
import { repainting } from '../features/repainting/repainting';
import { timers } from '../features/timers';
import type { Feature } from '../timeline/feature';
import type { MovieDefinition } from '../timeline/library';
import type { Movie } from '../timeline/movie';
import { FACTS, LoaderInfo, MOVIE_URL, SWF_TYPE } from './display/loader-info';
import { MovieClip } from './display/movie-clip';
import { MorphShape, Shape } from './display/shape';
import { SimpleButton } from './display/simple-button';
import { Stage } from './display/stage';
import { type Engine, FLASH_MOVIE, engine } from './engine/engine';
import { input } from './engine/input';
import { type Peer, peerAt } from './engine/peer';
import { dispatch } from './events/dispatch';
import { Event } from './events/event';
import { ProgressEvent } from './events/status-events';
import { type Class, Realm } from './language';
import { StaticText } from './text/static-text';
import { VALUE_CLASSES } from './top-level';

/** The first version of SWF that has gotos as later ones do. */
const USUAL_VERSION = 10;

export interface FlashMovie extends Omit<MovieDefinition, 'scripts'> {
  /** The class of the main timeline, or its qualified name. The default is `MovieClip`. */
  readonly documentClass?: Class | string;
  /** The classes that symbols are linked to, and that scripts find by name: what `defineClasses` gives. */
  readonly definitions?: readonly Class[];
}

/** A definition for `mount`, `Movie` or `Player`, which plays by ActionScript 3's rules. */
export function flashMovie({
  documentClass,
  definitions = [],
  ...stage
}: FlashMovie): MovieDefinition {
  const feature: Feature = {
    name: FLASH_MOVIE,
    start(movie) {
      const player = movie.use(engine);
      const isFirst = stage.root === movie.library.definition.root;
      if (isFirst) furnish(player, definitions);
      else player.realm.admit(definitions);
      player.linkage.add(player.linkage.libraryFor(definition), documentClass);
      if (!isFirst) player.realm.start(definitions);
      return {};
    },
  };
  const definition: MovieDefinition = {
    swfVersion: USUAL_VERSION,
    ...stage,
    features: [feature, repainting, ...(stage.features ?? [])],
  };
  return definition;
}

function furnish(player: Engine, definitions: readonly Class[]): void {
  const { movie } = player;
  // Frame 1 is when the clock starts, and a click must be seen before a script asks for a link.
  for (const feature of [timers, links, input] as Feature[]) movie.use(feature);
  player.realm = new Realm({
    movie,
    definitions,
    classes: VALUE_CLASSES,
    seconds: movie.definition.scriptLimits?.seconds,
    onError: (thrown) => player.report(thrown),
  });
  Object.assign(player.plainClasses, {
    ...{ stage: Stage, clip: MovieClip, button: SimpleButton },
    ...{ graphic: Shape, morph: MorphShape, staticText: StaticText },
  });
  player.onOpen = (root) => {
    root.loaderInfo = infoOn(movie, root);
    peerAt(player.stage).loaderInfo = infoOn(movie, root);
    player.afterFrame.push(() => announceLoad(player, root.loaderInfo as LoaderInfo));
    player.realm.start(definitions);
  };
}

function infoOn(movie: Movie, root: Peer): LoaderInfo {
  const { definition } = movie;
  const info = new LoaderInfo();
  info[FACTS] = {
    ...{ url: MOVIE_URL, size: definition.fileSize ?? 1, contentType: SWF_TYPE, stage: definition },
    parameters: movie.use(page).flashVars,
    get content() {
      return root.known;
    },
  };
  return info;
}

/** All of a port is there before frame 1, but a preloader waits to be told. */
function announceLoad({ manners }: Engine, info: LoaderInfo): void {
  const { size } = info[FACTS];
  if (manners.tellsOfProgress)
    dispatch(info, new ProgressEvent(ProgressEvent.PROGRESS, false, false, size, size));
  dispatch(info, new Event(Event.INIT));
  dispatch(info, new Event(Event.COMPLETE));
}
