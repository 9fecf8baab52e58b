import type { FileContent } from '../../features/loading/files';
import { line, whole } from '../../features/loading/line';
import { retried } from '../../features/packs/scripts';
import type { BasePlayer } from '../../player/base-player';
import type { Feature } from '../../timeline/feature';
import { LoadingBar } from './bar';

/**
 * Holds a movie while one of its own files is on its way, so that the file comes in the next frame however
 * slow the line is. A file that fails is never reported to the movie: the viewer is asked to try again.
 */
export function patientLine(box: HTMLElement): Feature {
  const bar = new LoadingBar();
  let player: BasePlayer | undefined;
  let underWay = 0;

  function count(change: number): void {
    underWay += change;
    if (underWay > 0 && !bar.element.parentNode) box.append(bar.element);
    if (underWay === 0) bar.share = undefined;
    bar.wanted = underWay > 0;
    player?.hold(underWay > 0);
  }

  async function carry(
    first: Promise<FileContent>,
    again: () => FileContent | Promise<FileContent>,
  ): Promise<FileContent> {
    const started = [first];
    count(1);
    const fetch = (): Promise<FileContent> => retried(async () => started.pop() ?? again());
    const content = await bar.persist(async () =>
      whole(await fetch(), (share) => (bar.share = share)),
    );
    count(-1);
    return content;
  }

  return {
    start(movie) {
      movie.use(line).carry = carry;
      return {
        extend(made) {
          player ??= made;
          // A player cannot be held until it has been made.
          queueMicrotask(() => count(0));
          return {};
        },
      };
    },
  };
}
