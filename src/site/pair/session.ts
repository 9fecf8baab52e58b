import { byId, setText } from '../../runtime/player/dom';
import type { Input, StageSize } from '../../workshop/lockstep/lockstep';
import { PortFrame } from '../../workshop/lockstep/port/frame';
import { RuffleFrame } from '../../workshop/lockstep/ruffle/frame';
import { writeInputFile } from '../../workshop/verify/input-file';
import { Pair } from '../../workshop/verify/pair';
import { MAX_SEED } from '../../rules/dice';
import { type Transport, nextSeed, say } from '../pages/shared/bench';
import { Controls } from './controls';
import { InspectorLink } from './inspector-link';
import type { ImportedMovie } from '../importer/jobs';
import { listingsOf } from './listings';
import { LivePair } from './live-pair';
import { Tally } from './tally';

/** One play of a movie in both players, from its first frame. */
export class Session {
  readonly inspector: InspectorLink;
  controls: Controls | undefined;

  private seed = 0;
  private readonly sides = { ruffle: byId('ruffle'), port: byId('port-side') };
  private readonly tally = new Tally();
  private readonly resizes = new ResizeObserver(() => this.fitRuffle());
  private readonly pair: Pair;
  private live: LivePair | undefined;
  private isClosed = false;
  private hasFailed = false;

  constructor(
    private readonly movie: Pick<ImportedMovie, 'swf' | 'files' | 'playable' | 'scripts'>,
    private readonly transport: Transport,
    private readonly onTally?: (tally: Tally) => void,
  ) {
    const ruffle = new RuffleFrame(this.sides.ruffle, {
      title: 'The SWF in Ruffle',
      onProgress: (loaded) => {
        if (this.isClosed || this.hasFailed) return;
        setText(byId('story'), `Fetching Ruffle: ${(loaded / 1e6).toFixed(1)} MB`);
      },
    });
    const port = new PortFrame(byId('port'), {
      title: 'The port and its inspector',
      page: 'inspector-frame.html',
    });
    this.pair = new Pair(ruffle, port);
    this.inspector = new InspectorLink(port.iframe, this.sides.port, transport, () =>
      Promise.allSettled([this.live?.passing]),
    );
    this.inspector.tell({ kind: 'start', listings: listingsOf(movie) });
    this.inspector.tell({ kind: 'paused', paused: transport.paused });
  }

  /** What has been played, as `verify --input` reads it. */
  get inputFile(): string {
    return writeInputFile({ seed: this.seed, inputs: this.pair.inputs });
  }

  /** Other `files` are played in place of the project's, which the inspector still shows. */
  async start({ seed = nextSeed(), files = this.movie.playable } = {}): Promise<void> {
    this.seed = Math.min(seed, MAX_SEED);
    say('Starting both players…', '');
    setText(byId('story'), '');
    setText(byId('frame-count'), '0');
    try {
      const size = await this.pair.load(this.movie.swf, files, this.seed);
      if (!this.isClosed) this.play(size);
    } catch (error) {
      if (!this.isClosed) this.showFailure(error as Error);
    }
  }

  step(): void {
    this.give('tick');
  }

  give(input: Input): void {
    this.live?.give(input);
  }

  close(): void {
    this.isClosed = true;
    this.live?.stop();
    this.resizes.disconnect();
    for (const part of [this.controls, this.inspector, this.pair.ruffle, this.pair.port]) {
      part?.dispose();
    }
  }

  private play(size: StageSize): void {
    const { pair, tally, inspector, sides } = this;
    const { width, height } = size;
    byId('pair').style.setProperty('--ratio', `${width} / ${height}`);
    this.fitRuffle();
    this.resizes.observe(sides.ruffle);
    inspector.connect();
    setText(byId('frame-count'), '1');

    const live = (this.live = new LivePair(pair, this.transport, {
      onFrame: (frame) => setText(byId('frame-count'), String(frame)),
      onVerdict: (verdict) => {
        tally.add(verdict, pair.frames, pair.port.takeFaults());
        say(...tally.headline);
        setText(byId('story'), tally.detail);
        this.onTally?.(tally);
      },
      onError: (error) => this.showFailure(error),
    }));
    const wishes = (): InspectorLink['wishes'] => inspector.wishes;
    this.controls = new Controls(Object.values(sides), size, wishes, (input) => live.give(input));
  }

  /**
   * On any screen Ruffle draws one pixel to a pixel, as it does for `verify`, so that both come to
   * the same verdict. Its picture is then scaled to fit.
   */
  private fitRuffle(): void {
    const { ruffle } = this.pair;
    ruffle.drawAtStageSize();
    const room = this.sides.ruffle.getBoundingClientRect().width;
    ruffle.iframe.style.scale = String(room / ruffle.iframe.offsetWidth);
  }

  private showFailure({ message }: Error): void {
    this.hasFailed = true;
    say(`The movie has stopped. ${message}`, 'bad');
    setText(byId('story'), 'Restart plays it again. The project is still below.');
  }
}
