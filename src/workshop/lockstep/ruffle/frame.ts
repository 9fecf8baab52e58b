import type { Point } from '../../../runtime/timeline/art';
import type { OnProgress } from './download';
import { followPointer } from './follow-pointer';
import type { MovieSize, RuffleHost } from './host';

export { EXPOSE_PRELUDE } from './external-interface';

export interface RuffleFrameOptions {
  /** The iframe's name for screen readers. */
  readonly title?: string;
  /** Follows the download of Ruffle's WebAssembly, during the first `load`. */
  readonly onProgress?: OnProgress;
  readonly onTrace?: (line: string) => void;
  /** Hears of a ScriptCutError while it plays freely or follows the real pointer. */
  readonly onError?: (error: Error) => void;
  /** Passes on the real pointer. Otherwise the parent element gets it, and the movie does not. */
  readonly interactive?: boolean;
  /** Movies loaded after the visitor's first click or key get sound; the default is silence. */
  readonly sound?: boolean;
  /** How long one frame, call or pointer event may run. The default is 3. */
  readonly maxSeconds?: number;
}

/** Ruffle could not be fetched or started, or the bytes are no SWF. */
export class RuffleLoadError extends Error {
  override name = 'RuffleLoadError';
}

/** A script ran too long or recursed too deep. The movie is dead until the next `load`. */
export class ScriptCutError extends Error {
  override name = 'ScriptCutError';
}

/**
 * Ruffle in an iframe of its own, as wide as its parent, which must be laid out (not `display: none`).
 * Only `load` is asynchronous, and time passes only by `step` or `play`. Whatever runs ActionScript
 * may throw a ScriptCutError. The site must include the `ruffle-frame` page.
 */
export class RuffleFrame {
  readonly iframe = document.createElement('iframe');
  /** Called in the same way as a Movie's pointer, in stage pixels. */
  readonly pointer = {
    /** Moves to a point, or off the stage. */
    moveTo: (point: Point | undefined): void => this.movePointer(point),
    down: (): void => this.run((host) => host.pointer('pointerdown', this.point ?? FAR_AWAY)),
    up: (): void => this.run((host) => host.pointer('pointerup', this.point ?? FAR_AWAY)),
    /** Moves there, presses, releases, and moves back. */
    click: (point: Point): void => {
      const resting = this.point;
      this.pointer.moveTo(point);
      this.pointer.down();
      this.pointer.up();
      this.pointer.moveTo(resting);
    },
  };

  private readonly ready: Promise<RuffleHost>;
  private readonly disposal = new AbortController();
  private readonly resizes = new ResizeObserver(() => this.redrawSoon());
  private movie: { host: RuffleHost; size: MovieSize; cut?: ScriptCutError } | undefined;
  private loading: Promise<unknown> = Promise.resolve();
  private traces: string[] = [];
  private point: Point | undefined;
  private isMuted = false;
  private timer: number | undefined;
  private redraw: number | undefined;

  constructor(
    private readonly parent: HTMLElement,
    private readonly options: RuffleFrameOptions = {},
  ) {
    const { iframe } = this;
    Object.assign(iframe, {
      title: options.title ?? 'Ruffle',
      src: 'ruffle-frame.html',
      tabIndex: -1,
    });
    iframe.style.cssText = 'display:block;width:100%;border:0;pointer-events:none';
    this.ready = new Promise((resolve, reject) => {
      iframe.onload = () => {
        const host = iframe.contentDocument && (iframe.contentWindow as HostWindow).ruffleHost;
        if (host) resolve(host);
        else reject(new Error('ruffle-frame.html did not arrive'));
      };
    });
    // `load` reports it.
    this.ready.catch(() => undefined);
    parent.append(iframe);
    this.resizes.observe(iframe);
    if (!options.interactive) return;
    followPointer(parent, this, this.disposal.signal, (work) => {
      if (this.movie && !this.movie.cut) this.reportingErrors(work);
    });
  }

  /** Replaces the movie and, like `new Movie`, runs frame 1. Loads take their turns. */
  load(swf: Uint8Array): Promise<void> {
    const loaded = this.loading.then(() => this.loadNow(swf));
    this.loading = loaded.catch(() => undefined);
    return loaded;
  }

  /** Runs exactly this many frames. */
  step(frames = 1): void {
    for (let frame = 0; frame < frames; frame++) this.run((host) => host.advance(1));
  }

  /** Steps at the movie's frame rate until `pause`, `load` or an error. */
  play(): void {
    this.timer ??= window.setInterval(
      () => this.reportingErrors(() => this.step()),
      1000 / this.loaded.size.frameRate,
    );
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  /** Lets Ruffle run what is queued, look under the pointer and draw, with no time passing. */
  settle(): void {
    this.run((host) => host.advance(0));
  }

  /** The lines that the movie has traced since it was loaded, or since this was last called. */
  takeTraces(): string[] {
    return this.traces.splice(0);
  }

  /** Calls a function offered with `expose` (see EXPOSE_PRELUDE). What it queues waits for `settle`. */
  call(name: string, ...args: unknown[]): unknown {
    let result: unknown;
    this.run((host) => (result = host.call(name, args)));
    // The frame has its own Array and Object; a copy belongs to this window.
    return structuredClone(result);
  }

  /** What the movie shows now, in device pixels. */
  pixels(): ImageData {
    const { host } = this.loaded;
    host.advance(0);
    const { width, height } = host.canvas;
    const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    if (!copy) throw new Error('This browser has no 2D canvas');
    copy.drawImage(host.canvas, 0, 0);
    return copy.getImageData(0, 0, width, height);
  }

  set muted(muted: boolean) {
    this.isMuted = muted;
    if (this.movie) this.movie.host.volume = muted ? 0 : 1;
  }

  /** The point of the stage that lies under a real pointer. */
  stagePoint({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.iframe.getBoundingClientRect();
    const { size } = this.loaded;
    return [((clientX - left) * size.width) / width, ((clientY - top) * size.height) / height];
  }

  dispose(): void {
    this.pause();
    this.movie = undefined;
    this.disposal.abort();
    this.resizes.disconnect();
    this.iframe.remove();
  }

  private get loaded(): NonNullable<RuffleFrame['movie']> {
    if (!this.movie) throw new Error('No movie is loaded in Ruffle');
    return this.movie;
  }

  private async loadNow(swf: Uint8Array): Promise<void> {
    this.pause();
    this.movie = this.point = undefined;
    this.traces = [];
    const { onProgress = () => undefined, onTrace, sound = false } = this.options;
    let host: RuffleHost;
    let size: MovieSize | undefined;
    try {
      host = await this.ready;
      size = await host.load(swf, {
        onProgress,
        onTrace: (line) => {
          this.traces.push(line);
          onTrace?.(line);
        },
        // Before a gesture, the browser would refuse the sound and warn of it.
        hasSound: sound && navigator.userActivation.hasBeenActive,
      });
    } catch (error) {
      throw new RuffleLoadError(`Ruffle could not be loaded: ${(error as Error).message}`);
    }
    if (!size) throw new RuffleLoadError('Ruffle could not read the movie: it is not a SWF');
    this.iframe.style.aspectRatio = `${size.width} / ${size.height}`;
    this.movie = { host, size };
    this.muted = this.isMuted;
    host.advance(0);
    host.pointer('pointerleave', FAR_AWAY);
    // Half a frame over, so that rounding can never add a frame to a step or drop one.
    this.run(() => host.advance(1.5));
  }

  private run(work: (host: RuffleHost) => void): void {
    const movie = this.loaded;
    const { host } = movie;
    if (movie.cut) throw movie.cut;
    const { maxSeconds = 3 } = this.options;
    if (!host.clock.limit(maxSeconds, () => work(host))) {
      movie.cut = new ScriptCutError(`A script ran for over ${maxSeconds} s: is a loop endless?`);
    } else if (host.haltReason !== undefined) {
      const isRecursion = /recursion/i.test(host.haltReason);
      const cause = isRecursion ? 'functions called each other too deeply' : 'a script failed';
      movie.cut = new ScriptCutError(`Ruffle stopped the movie: ${cause}`);
    }
    if (movie.cut) throw movie.cut;
    this.redrawSoon();
  }

  private movePointer(point: Point | undefined): void {
    const wasOnStage = this.point !== undefined;
    this.point = point;
    this.run((host) => {
      if (point && !wasOnStage) host.pointer('pointerenter', point);
      host.pointer('pointermove', point ?? FAR_AWAY);
      if (!point) host.pointer('pointerleave', FAR_AWAY);
    });
  }

  /** Ruffle draws only in an animation frame, so a click's effect needs one in which no time passes. */
  private redrawSoon(): void {
    this.redraw ??= requestAnimationFrame(() => {
      this.redraw = undefined;
      if (!this.movie || this.movie.cut) return;
      const { host } = this.movie;
      host.clock.limit(this.options.maxSeconds ?? 3, () => host.advance(0));
      if (this.options.interactive) this.parent.style.cursor = host.canvas.style.cursor;
    });
  }

  private reportingErrors(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.pause();
      (this.options.onError ?? reportError)(error as Error);
    }
  }
}

export interface HostWindow extends Window {
  ruffleHost?: RuffleHost;
}

const FAR_AWAY: Point = [-10_000, -10_000];
