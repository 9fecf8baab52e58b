import type { Point } from '../../../runtime/symbols/art';
import type { Playable, StageSize } from '../lockstep';
import { readableCanvas } from '../picture';
import { checkPictureSize } from '../picture-size';
import type { ServedFiles } from '../served-files';
import type { Blindness } from './blindfold';
import type { OnProgress } from './download';
import type { RuffleHost } from './host';

export { EXPOSE_PRELUDE } from './external-interface';

export interface RuffleFrameOptions {
  /** The iframe's name for screen readers. */
  readonly title?: string;
  /** Follows the download of Ruffle's WebAssembly, during the first `load`. */
  readonly onProgress?: OnProgress;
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
 * Only `load` is asynchronous, and time passes only by `tick` or `step`. Whatever runs ActionScript
 * may throw a ScriptCutError. The site must include the `ruffle-frame` page.
 */
export class RuffleFrame implements Playable {
  readonly iframe = document.createElement('iframe');
  /** Set before the first `load`, it evens out some habits of Ruffle's: see docs/verify.md. */
  isCompared = false;
  /** From the next `load`, it draws with WebGL. That is slower, but its canvas renderer draws no filters. */
  drawsFilters = false;
  /** From the next `load`, it draws only for `pixels`, which is far quicker. */
  drawsWhenAsked = false;
  /** Even so, it draws what its scripts may read back. */
  drawsBitmapData = false;
  /** From the next `load`, what the movie can load. Any other request fails. */
  files: ServedFiles = new Map();
  /** From the next `load`, how many tags of the movie borrow symbols from other SWFs. */
  loans = 0;
  /** From the next `load`, a rate that no script can change. Its clock goes by the SWF's own. */
  frameRate: number | undefined;
  /** Called in the same way as a Movie's pointer, in stage pixels. */
  readonly pointer = {
    /** Moves to a point, or off the stage. */
    moveTo: (point: Point | undefined): void => this.movePointer(point),
    down: (): void => this.hold(true),
    up: (): void => this.hold(false),
    /** Moves there, presses, releases, and moves back. */
    click: (point: Point): void => {
      if (this.isHeld) return;
      const resting = this.point;
      this.pointer.moveTo(point);
      this.pointer.down();
      this.pointer.up();
      this.pointer.moveTo(resting);
    },
  };
  readonly keyboard = {
    down: (key: string): void => this.input((host) => host.key('keydown', key)),
    up: (key: string): void => this.input((host) => host.key('keyup', key)),
  };

  private readonly ready: Promise<RuffleHost>;
  private readonly resizes = new ResizeObserver(() => this.redrawSoon());
  private movie: { host: RuffleHost; size: StageSize; cut?: ScriptCutError } | undefined;
  private loading: Promise<unknown> = Promise.resolve();
  private traces: string[] = [];
  private point: Point | undefined;
  private lastPoint = ORIGIN;
  private isHeld = false;
  private redraw: number | undefined;

  constructor(
    parent: HTMLElement,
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
  }

  /**
   * Replaces the movie and, like `new Movie`, runs frame 1. The seed fixes its date, and so its
   * dice. Loads take their turns.
   */
  load(swf: Uint8Array, seed = 0): Promise<void> {
    const loaded = this.loading.then(() => this.loadNow(swf, seed));
    this.loading = loaded.catch(() => undefined);
    return loaded;
  }

  tick(): void {
    this.run((host) => host.tick());
  }

  /** Runs exactly this many frames. */
  step(frames = 1): void {
    for (let frame = 0; frame < frames; frame++) this.tick();
  }

  /** Lets Ruffle run what is queued, look under the pointer and draw, with no time passing. */
  settle(): void {
    this.run((host) => host.clock.settle());
  }

  /** Frames that pass between this and `setClockBack` take no time in the end. */
  holdDate(): void {
    this.loaded.host.clock.holdDate();
  }

  setClockBack(): void {
    this.loaded.host.clock.setBack(this.size.frameRate);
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
    host.draw();
    const [width, height] = [host.canvas.width - 2 * this.margin, host.canvas.height];
    const copy = readableCanvas(width, height);
    copy.drawImage(host.canvas, -this.margin, 0);
    return copy.getImageData(0, 0, width, height);
  }

  /** Sizes the iframe so that, on any screen, the loaded movie is drawn one pixel to a pixel. */
  drawAtStageSize(): void {
    const { iframe, size } = this;
    checkPictureSize(size.width, size.height);
    Object.defineProperty(iframe.contentWindow, 'devicePixelRatio', { value: 1 });
    iframe.style.width = `${Math.max(1, Math.round(size.width)) + 2 * this.margin}px`;
    iframe.style.height = `${Math.max(1, Math.round(size.height))}px`;
  }

  /** The stage's size and frame rate, as the SWF states them. */
  get size(): StageSize {
    return this.loaded.size;
  }

  dispose(): void {
    this.movie = undefined;
    this.resizes.disconnect();
    this.iframe.remove();
  }

  private get blindness(): Blindness {
    if (!this.drawsWhenAsked) return 'none';
    return this.drawsBitmapData ? 'stage' : 'all';
  }

  /** At each side of the stage. Many a `BitmapData` is of the stage's size, and must not be taken for it. */
  private get margin(): number {
    return this.blindness === 'stage' ? 3 : 0;
  }

  private get loaded(): NonNullable<RuffleFrame['movie']> {
    if (!this.movie) throw new Error('No movie is loaded in Ruffle');
    return this.movie;
  }

  private async loadNow(swf: Uint8Array, seed: number): Promise<void> {
    this.movie = this.point = undefined;
    this.lastPoint = ORIGIN;
    this.isHeld = false;
    const { onProgress = () => undefined } = this.options;
    let host: RuffleHost;
    let size: StageSize | undefined;
    try {
      host = await this.ready;
      size = await host.load(swf, {
        onProgress,
        onTrace: (line) => this.traces.push(line),
        seed,
        files: this.files,
        isCompared: this.isCompared,
        drawsFilters: this.drawsFilters,
        frameRate: this.frameRate,
        blindness: this.blindness,
      });
    } catch (error) {
      throw new RuffleLoadError(`Ruffle could not be loaded: ${(error as Error).message}`);
    }
    if (!size) throw new RuffleLoadError('Ruffle could not read the movie: it is not a SWF');
    this.iframe.style.aspectRatio = `${size.width} / ${size.height}`;
    this.traces = [];
    this.movie = { host, size };
    host.clock.settle();
    host.pointer('pointerleave', ORIGIN);
    this.run(() => host.begin(this.loans));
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

  /** In a page, display frames come between an input and the movie's next frame. */
  private input(give: (host: RuffleHost) => void): void {
    this.run(give);
    if (!this.isCompared) return;
    // It may take one look to lose a removed button, and another to find the next.
    this.settle();
    this.settle();
  }

  private hold(isHeld: boolean): void {
    if (isHeld === this.isHeld) return;
    this.isHeld = isHeld;
    this.input((host) => host.pointer(isHeld ? 'pointerdown' : 'pointerup', this.lastPoint));
  }

  private movePointer(point: Point | undefined): void {
    if (String(point) === String(this.point)) return;
    this.lastPoint = point ?? this.lastPoint;
    const wasOnStage = this.point !== undefined;
    this.point = point;
    this.input((host) => {
      if (point && !wasOnStage) host.pointer('pointerenter', point);
      // Ruffle runs mouseMove scripts before it notes the new place. A spare button tells it first.
      if (point && this.isCompared) host.pointer('pointerup', point, SPARE_BUTTON);
      host.pointer(point ? 'pointermove' : 'pointerleave', this.lastPoint);
    });
  }

  /** Ruffle draws only in an animation frame, so a click's effect needs one in which no time passes. */
  private redrawSoon(): void {
    if (this.drawsWhenAsked) return;
    this.redraw ??= requestAnimationFrame(() => {
      this.redraw = undefined;
      if (!this.movie || this.movie.cut) return;
      const { host } = this.movie;
      host.clock.limit(this.options.maxSeconds ?? 3, () => host.draw());
    });
  }
}

export interface HostWindow extends Window {
  ruffleHost?: RuffleHost;
}

const ORIGIN: Point = [0, 0];
/** The mouse's fourth button, of which no movie hears. */
const SPARE_BUTTON = 3;
