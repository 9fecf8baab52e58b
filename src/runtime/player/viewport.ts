import type { Point } from '../symbols/art';
import { element } from './dom';
import { createjs } from './easel';
import { type Rectangle, placeOver } from './rectangle';

/** Phones refuse a canvas much larger than this. */
const MAX_BACKING_PIXELS = 4096;
/** How much larger the safe area must come out before the rest of the stage is given up. */
const WORTH_CROPPING = 1.2;
/** Taps are the movie's: they must not zoom the page or select it. */
const FRAME_STYLE =
  'position:absolute;inset:0;margin:auto;overflow:clip;touch-action:manipulation;-webkit-user-select:none;user-select:none';

export interface ViewportOptions {
  readonly width: number;
  readonly height: number;
  readonly background: string;
  /** The part of the stage that matters most. A narrow host shows it alone, and so larger. */
  readonly safeArea?: Rectangle;
}

/** An EaselJS stage that fits its host element, with one canvas pixel to a device pixel. */
export class Viewport {
  readonly canvas = element('canvas', { 'aria-hidden': 'true', style: 'display:block' });
  readonly stage = new createjs.Stage(this.canvas);
  /** The whole stage, cropped or not. */
  readonly bounds: Rectangle;

  private readonly sheet = element('div');
  /** Holds the canvas and all that is laid over it. */
  readonly frame = element(
    'div',
    { class: 'stage-frame', style: FRAME_STYLE },
    this.canvas,
    element(
      'div',
      { class: 'stage-overlay', style: 'position:absolute;inset:0;pointer-events:none' },
      this.sheet,
    ),
  );
  private readonly observer = new ResizeObserver(() => this.fit());
  private readonly listening = new AbortController();
  private view: Rectangle;
  private chooser: ((width: number, height: number) => Rectangle) | undefined;

  /** The page gives the host its size; a host with no height of its own takes the stage's shape. */
  constructor(
    private readonly host: HTMLElement,
    private readonly options: ViewportOptions,
  ) {
    const { width, height, background } = options;
    this.view = this.bounds = { x: 0, y: 0, width, height };
    // Pointer Events take the place of EaselJS's mouse handling, which reads pixels.
    this.stage.enableDOMEvents(false);
    this.stage.tickOnUpdate = false;
    Object.assign(this.canvas.style, { width: '100%', height: '100%', background });
    if (getComputedStyle(host).position === 'static') host.style.position = 'relative';
    // With `auto`, the ratio is that of the room inside the padding, whatever the box-sizing.
    if (roomIn(host).height < 1) host.style.aspectRatio = `auto ${width} / ${height}`;
    host.append(this.frame);

    this.observer.observe(host);
    const { signal } = this.listening;
    window.visualViewport?.addEventListener('resize', () => this.fit(), { signal });
    // A browser short of memory takes a canvas's context away, and gives it back blank.
    this.canvas.addEventListener('contextrestored', () => this.draw(), { signal });
    this.watchPixelRatio();
    this.fit();
  }

  draw(): void {
    this.stage.update();
  }

  /** @internal Lets a movie say what a host of some size shows, in place of the fitted stage. */
  chooseView(chooser: Viewport['chooser']): void {
    this.chooser = chooser;
    this.fit();
  }

  /** Lays an element over an area of the stage. The pointer passes through it. */
  cover(target: HTMLElement, area: Rectangle): void {
    placeOver(target, area, this.bounds);
    this.sheet.append(target);
  }

  /** Where an event is on the stage, or undefined when it is outside the canvas. */
  pointOf({ clientX, clientY }: MouseEvent): Point | undefined {
    const box = this.canvas.getBoundingClientRect();
    const [across, down] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) return undefined;
    return [this.view.x + across * this.view.width, this.view.y + down * this.view.height];
  }

  dispose(): void {
    this.observer.disconnect();
    this.listening.abort();
    this.frame.remove();
  }

  private fit(): void {
    const { host, canvas, bounds } = this;
    const room = roomIn(host);
    const scaleOf = (area: Rectangle): number =>
      Math.min(room.width / area.width, room.height / area.height);
    const { safeArea = bounds } = this.options;
    const fitted = scaleOf(safeArea) > scaleOf(bounds) * WORTH_CROPPING ? safeArea : bounds;
    const view = this.chooser?.(room.width, room.height) ?? fitted;
    const width = Math.round(view.width * scaleOf(view));
    const height = Math.round(view.height * scaleOf(view));
    if (!(width > 0 && height > 0)) return;
    Object.assign(this.frame.style, {
      inset: room.inset,
      width: `${width}px`,
      height: `${height}px`,
    });
    placeOver(this.sheet, bounds, view);

    const wanted = devicePixelRatio * (window.visualViewport?.scale ?? 1);
    const density = Math.min(wanted, MAX_BACKING_PIXELS / Math.max(width, height));
    const backing = { width: Math.round(width * density), height: Math.round(height * density) };
    if (view === this.view && canvas.width === backing.width && canvas.height === backing.height) {
      return;
    }
    this.view = view;
    Object.assign(canvas, backing);
    const [scaleX, scaleY] = [canvas.width / view.width, canvas.height / view.height];
    this.stage.set({ scaleX, scaleY, regX: view.x, regY: view.y });
    // Resizing wipes a canvas, so this cannot wait for the next frame.
    this.draw();
  }

  /** Zooming, or moving to another screen, changes the ratio and may resize nothing. */
  private watchPixelRatio(): void {
    const changed = (): void => {
      this.watchPixelRatio();
      this.fit();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
      signal: this.listening.signal,
    });
  }
}

/** The size of an element inside its padding, and that padding as a CSS `inset`. */
function roomIn(host: HTMLElement): { width: number; height: number; inset: string } {
  const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(host);
  const sides = [paddingTop, paddingRight, paddingBottom, paddingLeft];
  const [top = 0, right = 0, bottom = 0, left = 0] = sides.map((side) => parseFloat(side) || 0);
  return {
    width: host.clientWidth - left - right,
    height: host.clientHeight - top - bottom,
    inset: sides.join(' '),
  };
}
