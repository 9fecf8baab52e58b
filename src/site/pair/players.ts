import type { Rectangle } from '../../runtime/player/rectangle';
import { type Input, type StageSize, give } from '../../workshop/lockstep/lockstep';
import { PortFrame } from '../../workshop/lockstep/port/frame';
import { RuffleFrame } from '../../workshop/lockstep/ruffle/frame';
import { Pair, type Verdict } from '../../workshop/verify/pair';
import type { ImportedMovie } from '../importer/jobs';
import type { Underlying } from '../pages/inspector-frame/messages';

/** How long Ruffle may take to start, from the last of it that arrived. */
const PATIENCE_SECONDS = 90;
const MOST_BOXES_NAMED = 12;
const PORT_PAGE = 'inspector-frame.html';

export type PlayableMovie = Pick<ImportedMovie, 'swf' | 'playable'> &
  Partial<Pick<ImportedMovie, 'beside'>>;

/** One comparison of the two players. */
export interface Sighting extends Verdict {
  readonly frame: number;
  /** What the port shows under each of the first `places`. */
  readonly under: readonly (readonly Underlying[])[];
}

interface Places {
  readonly ruffle: HTMLElement;
  readonly port: HTMLElement;
}

/** A port and its SWF. The port needs no Ruffle, and goes on alone if that fails. */
export class Players {
  readonly pair: Pair;
  /** Why there is no Ruffle any more. */
  ruffleFailure: Error | undefined;

  private onProgress: ((loaded: number) => void) | undefined;
  private patience: number | undefined;

  constructor(places: Places, { beside }: PlayableMovie) {
    const onProgress = (loaded: number): void => this.onProgress?.(loaded);
    const ruffle = new RuffleFrame(places.ruffle, { title: 'The SWF in Ruffle', onProgress });
    this.pair = new Pair(ruffle, portFrameIn(places.port), beside);
  }

  /** Runs the port's frame 1, or throws a PortError. */
  loadPort({ swf, playable }: PlayableMovie, seed: number): Promise<StageSize> {
    return this.pair.loadPort(swf, playable, seed);
  }

  /** Runs Ruffle's frame 1, or sets `ruffleFailure`. */
  async loadRuffle(
    { swf, playable }: PlayableMovie,
    seed: number,
    onProgress?: (loaded: number) => void,
  ): Promise<void> {
    const { ruffle } = this.pair;
    const stalled = new Promise((_, reject) => {
      const giveUp = (): void => reject(new Error('Ruffle took too long to start'));
      this.patience = window.setTimeout(giveUp, 1000 * PATIENCE_SECONDS);
      this.onProgress = (loaded) => {
        clearTimeout(this.patience);
        this.patience = window.setTimeout(giveUp, 1000 * PATIENCE_SECONDS);
        onProgress?.(loaded);
      };
    });
    try {
      await Promise.race([this.pair.loadRuffle(swf, playable, seed), stalled]);
      // One pixel to a pixel on any screen, as for `verify`, so that both come to the same verdict.
      ruffle.drawAtStageSize();
    } catch (error) {
      this.loseRuffle(error as Error);
    }
    this.stopWaiting();
  }

  /** Throws a PortError if the port stops. */
  async give(input: Input): Promise<void> {
    await this.pair.givePort(input);
    try {
      if (!this.ruffleFailure) give(this.pair.ruffle, input);
    } catch (error) {
      this.loseRuffle(error as Error);
    }
  }

  /** Without Ruffle there is nothing to compare. */
  async compare(): Promise<Sighting | undefined> {
    const { pair } = this;
    if (this.ruffleFailure) return void pair.port.takeTraces();
    const verdict = await pair.verdict();
    const boxes = verdict.places.slice(0, MOST_BOXES_NAMED);
    const under = boxes.length > 0 ? await this.instancesUnder(boxes) : [];
    return { ...verdict, frame: pair.frames, under };
  }

  dispose(): void {
    this.stopWaiting();
    this.pair.ruffle.dispose();
    this.pair.port.dispose();
  }

  private instancesUnder(boxes: readonly Rectangle[]): Promise<Sighting['under']> {
    const { port1, port2 } = new MessageChannel();
    this.pair.port.iframe.contentWindow?.postMessage('underlying', '*', [port2]);
    port1.postMessage(boxes);
    return new Promise((resolve) => {
      port1.onmessage = ({ data }: MessageEvent<Sighting['under']>) => {
        port1.close();
        resolve(data);
      };
    });
  }

  private stopWaiting(): void {
    clearTimeout(this.patience);
    this.onProgress = undefined;
  }

  private loseRuffle(error: Error): void {
    this.ruffleFailure = error;
    this.pair.ruffle.dispose();
  }
}

export function portFrameIn(parent: HTMLElement): PortFrame {
  return new PortFrame(parent, { title: 'The port and its inspector', page: PORT_PAGE });
}
