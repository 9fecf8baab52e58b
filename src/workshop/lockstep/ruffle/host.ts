import type { Point } from '../../../runtime/symbols/art';
import { factsOf } from '../../../runtime/features/key-facts';
import { evenOutCanvases } from '../even-out';
import { redrawRufflesLetters } from '../letters';
import type { StageSize } from '../lockstep';
import type { ServedFiles } from '../served-files';
import { mendRufflesFringes, placeRufflesBitmaps } from './bitmaps';
import { type Blindness, blindfold } from './blindfold';
import { hideRufflesCaret } from './caret';
import { HandClock, RUFFLE_PATIENCE_SECONDS } from './clock';
import { type OnProgress, type Ruffle, type RuffleElement, downloadRuffle } from './download';
import { prepareDeviceFonts } from './fonts';
import { FOLDER, playFromDisk } from './local-file';
import type { Requests } from './requests';
import { divertConsole, sealFromNetwork, sealFromPage } from './seal';
import { silenceRuffle } from './silence';
import { keepWebGlPictures } from './webgl';

export interface HostOptions {
  readonly onProgress: OnProgress;
  readonly onTrace: (line: string) => void;
  readonly seed: number;
  readonly files: ServedFiles;
  readonly isCompared: boolean;
  readonly drawsFilters: boolean;
  readonly frameRate?: number;
  readonly blindness: Blindness;
}

const TWIP = 1 / 20;

const SETTINGS = {
  base: FOLDER,
  deviceFontRenderer: 'canvas',
  autoplay: 'on',
  unmuteOverlay: 'hidden',
  splashScreen: false,
  contextMenu: 'off',
  logLevel: 'error',
  warnOnUnsupportedContent: false,
  openUrlMode: 'deny',
  maxExecutionDuration: RUFFLE_PATIENCE_SECONDS,
  forceScale: true,
  forceAlign: true,
  // ExternalInterface needs both. Ruffle's stricter settings do not stop requests anyway: see seal.ts.
  allowScriptAccess: true,
  allowNetworking: 'all',
};

/** Ruffle's side of a RuffleFrame. It runs inside the frame, and takes over its window. */
export class RuffleHost {
  readonly clock = new HandClock();
  /** Why Ruffle stopped running this movie's scripts, if it has. */
  haltReason: string | undefined;
  private ruffle: Promise<Ruffle> | undefined;
  private element: RuffleElement | undefined;
  private size: StageSize = { width: 1, height: 1, frameRate: 1 };
  private requests: Requests | undefined;
  private isEvenedOut = false;
  private isUndrawn = false;
  private options: HostOptions | undefined;
  /** Why Ruffle itself did not start. The error that it throws leaves that out. */
  private startFailure: string | undefined;

  constructor() {
    sealFromPage();
    let previous = '';
    divertConsole((message) => {
      if (message.includes('No more actions will be executed')) this.haltReason ??= previous;
      this.startFailure ??= /^Serious error loading Ruffle: (?:\w*Error: )?(.*)/.exec(message)?.[1];
      previous = message;
    });
    playFromDisk();
    prepareDeviceFonts();
    silenceRuffle();
    keepWebGlPictures();
  }

  get canvas(): HTMLCanvasElement {
    const canvas = this.element?.shadowRoot?.querySelector('canvas');
    if (!canvas) throw new Error('No movie is loaded');
    return canvas;
  }

  /** Resolves before frame 1, with no size if the bytes are no SWF. */
  async load(swf: Uint8Array, options: HostOptions): Promise<StageSize | undefined> {
    if (options.isCompared && !this.isEvenedOut) {
      this.isEvenedOut = true;
      redrawRufflesLetters();
      hideRufflesCaret();
      mendRufflesFringes();
      placeRufflesBitmaps();
      evenOutCanvases();
    }
    this.ruffle ??= downloadRuffle(options.onProgress);
    this.element ??= document.body.appendChild((await this.ruffle).createPlayer());
    const player = this.element.ruffle();
    this.requests?.release();
    this.clock.rewind(options.seed);
    this.haltReason = undefined;
    try {
      const preferredRenderer = options.drawsFilters ? 'wgpu-webgl' : 'canvas';
      const frameRate = options.frameRate ?? null;
      await player.load({ ...SETTINGS, preferredRenderer, frameRate, data: swf });
    } catch (cause) {
      if (this.startFailure) throw new Error(this.startFailure, { cause });
      // Ruffle has put up its error screen, and this element will play nothing more.
      this.element.remove();
      return (this.element = undefined);
    }
    this.requests ??= sealFromNetwork();
    this.requests.offer(options.files);
    player.traceObserver = options.onTrace;
    if (!player.metadata) return undefined;
    this.options = options;
    blindfold(this.canvas, options.blindness);
    // Ruffle hears keys only while it believes that it has the focus.
    this.canvas.dispatchEvent(new FocusEvent('focusin', { bubbles: true, composed: true }));
    const { width, height, frameRate } = player.metadata;
    this.size = { width, height, frameRate };
    return this.size;
  }

  /** Runs frame 1, at the movie's time 0. Ruffle first spends a frame on each loan of symbols. */
  begin(loans: number): void {
    for (let frame = 0; frame <= loans; frame++) {
      this.clock.begin(1000 / this.size.frameRate);
      this.serveRequests();
    }
  }

  tick(): void {
    this.isUndrawn = false;
    this.clock.advance(this.size.frameRate);
    this.serveRequests();
  }

  /**
   * Brings the canvas up to date, with no time passing. Ruffle leaves what a key, a mouse listener
   * or a request has changed until its next frame, but draws at once for a new pixel ratio,
   * however near the old.
   */
  draw(): void {
    const { blindness = 'none', drawsFilters } = this.options ?? {};
    const isBlind = blindness !== 'none';
    const ratio = devicePixelRatio;
    const drawAt = (value: number): void => {
      if (value !== devicePixelRatio) Object.defineProperty(window, 'devicePixelRatio', { value });
      this.clock.settle();
    };
    // What it has cached while blind is blank. At another scale it caches all anew.
    if (blindness === 'all' && drawsFilters) drawAt(ratio * 1.01);
    if (isBlind) blindfold(this.canvas, 'none');
    drawAt(isBlind || (this.isUndrawn && this.isEvenedOut) ? ratio + 1e-12 : ratio);
    if (isBlind) blindfold(this.canvas, blindness);
    this.isUndrawn = false;
  }

  call(name: string, args: unknown[]): unknown {
    return this.element?.ruffle().callExternalInterface(name, ...args);
  }

  key(type: 'keydown' | 'keyup', key: string): void {
    this.isUndrawn = true;
    window.dispatchEvent(new KeyboardEvent(type, { key, code: factsOf(key).place }));
  }

  pointer(
    type: `pointer${'enter' | 'leave' | 'move' | 'down' | 'up'}`,
    [x, y]: Point,
    button = 0,
  ): void {
    const { canvas, size } = this;
    // Ruffle centres the stage in its canvas, as large as fits.
    const scale = Math.min(canvas.width / size.width, canvas.height / size.height);
    const offset = (along: number, stage: number, all: number): PropertyDescriptor => ({
      // Ruffle cuts this down to a twentieth of a device pixel: the half makes that a rounding.
      value: ((along - stage / 2) * scale + all / 2 + TWIP / 2) / devicePixelRatio,
    });
    const event = new PointerEvent(type, { pointerType: 'mouse', button });
    Object.defineProperties(event, {
      offsetX: offset(x, size.width, canvas.width),
      offsetY: offset(y, size.height, canvas.height),
    });
    this.isUndrawn = true;
    canvas.dispatchEvent(event);
  }

  private serveRequests(): void {
    if (this.requests?.serve()) this.isUndrawn = true;
  }
}
