import { SOUNDS } from '../../../assets/sounds';
import { wavDataUri } from '../../../assets/synth';
import type { LiveDemo } from '../../course/lessons/lesson';
import { element } from '../../runtime/player/dom';
import { Player } from '../../runtime/features/sound/player';
import { Movie } from '../../runtime/timeline/movie';
import { importText } from '../../course/run/import-text';
import { stockLibrary } from '../../course/run/stock-library';
import { OBVIOUS, RIGHT } from './compared-demo';
import { type Heading, codeBlock, column, columns } from './parts';

const LINES_KEPT = 6;

/** A live module's export. It returns a function that stops it. */
type Start = (given: object) => () => void;

/** Two programs on the page itself, until the reader leaves it. */
export function liveDemo({ stage, obvious, port }: LiveDemo, leaving: AbortSignal): HTMLElement[] {
  const sounds = { winsound: () => wavDataUri(SOUNDS.winsound()) };

  const live = (heading: Heading, code: string): HTMLElement => {
    const host = element('div', { class: 'live-stage' });
    const log = element('div', { class: 'live-trace', role: 'log', 'aria-label': heading.title });
    const trace = (line: string): void => {
      log.append(element('samp', {}, line));
      if (log.children.length > LINES_KEPT) log.firstChild?.remove();
    };
    void importText(code).then(({ start }) => {
      if (leaving.aborted) return;
      const given = { Movie, Player, host, lib: stockLibrary(stage), sounds, stage, trace };
      leaving.addEventListener('abort', (start as Start)(given));
      const screenPixels = Math.round(host.clientWidth * devicePixelRatio);
      trace(`${host.querySelector('canvas')?.width} pixels wide, shown on ${screenPixels}`);
    });
    return column(heading, host, log);
  };

  return [
    columns('pictures', live(OBVIOUS, obvious), live(RIGHT, port)),
    columns('listings', column(OBVIOUS, codeBlock(obvious)), column(RIGHT, codeBlock(port))),
  ];
}
