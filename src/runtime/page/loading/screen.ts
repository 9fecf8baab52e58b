import type { Download } from '../../features/packs/download';
import { element } from '../../player/dom';
import type { MovieDefinition } from '../../timeline/library';
import type { Movie } from '../../timeline/movie';
import type { Port } from '../mount';
import { LoadingBar } from './bar';
import { Understudy } from './understudy';

/** What a page shows while a built movie is fetched: its own preloader, or its first frame and a bar. */
export class LoadingScreen {
  private readonly stage = element('div', { style: 'width:100%;height:100%' });
  private readonly bar = new LoadingBar();
  private readonly box = element(
    'div',
    { style: 'position:relative;width:100%;height:100%' },
    this.stage,
    this.bar.element,
  );
  private understudy: Understudy | undefined;
  private instalmentsSeen = 0;

  constructor(
    host: HTMLElement,
    private readonly definition: MovieDefinition,
    private readonly download: Download,
  ) {
    host.append(this.box);
    const { width, height } = definition;
    if (this.box.clientHeight < 1) this.stage.style.aspectRatio = `${width} / ${height}`;
  }

  /** Settles when all has come. It never fails: the viewer is asked to try again. */
  async fetch(): Promise<void> {
    this.refresh();
    await this.bar.persist(() => this.download.fetch(() => this.refresh()));
    this.understudy?.stop();
    this.bar.wanted = false;
  }

  /** Has the real movie started, and lies over it until it has its pictures. */
  async giveWay<Real extends Pick<Port, 'box' | 'player'>>(
    start: (catchUp: (movie: Movie) => void) => Real,
  ): Promise<Real> {
    this.box.remove();
    const real = start((movie) => this.understudy?.catchUp(movie));
    Object.assign(this.box.style, { position: 'absolute', inset: '0' });
    real.box.append(this.box);
    await real.player.ready;
    return real;
  }

  dispose(): void {
    this.understudy?.dispose();
    this.box.remove();
  }

  private refresh(): void {
    const { instalmentsCome, share } = this.download;
    if (instalmentsCome > this.instalmentsSeen && (this.understudy?.isShort ?? true)) this.recast();
    this.instalmentsSeen = instalmentsCome;
    this.bar.share = share;
    this.bar.wanted = !this.understudy?.showsProgress;
  }

  private recast(): void {
    // Only a world of scripts that keeps each movie's state apart can run twice.
    if (!this.definition.features?.some(({ name }) => name === 'actionScriptMovie')) return;
    this.understudy?.dispose();
    try {
      this.understudy = new Understudy(this.stage, this.definition, this.download, () =>
        this.refresh(),
      );
    } catch {
      // The real movie has the same fault, and will tell of it.
      this.understudy = undefined;
    }
  }
}
