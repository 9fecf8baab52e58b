import { CAPABILITIES } from '../../common/player-facts';
import { page } from '../../features/page';
import { stageSize } from '../../features/stage-size';
import { focus } from '../../features/text/focus';
import { timers } from '../../features/timers';
import * as api from '../api';
import { rgbOf } from '../engine/conversions';
import { tell } from '../engine/family';
import { PEER, objectAt } from '../engine/peer';
import { oneOf } from '../engine/refusals';
import { IllegalOperationError } from '../errors';
import { dispatch } from '../events/dispatch';
import { Event } from '../events/event';
import { FullScreenEvent } from '../events/status-events';
import type { Rectangle } from '../geom/rectangle';
import {
  type ScriptFunction,
  type int,
  type uint,
  defineClass,
  numbered,
  required,
  NULL,
} from '../language';
import { DisplayObjectContainer } from './display-object-container';
import type { InteractiveObject } from './interactive-object';

const SCALE_MODES = ['showAll', 'noBorder', 'exactFit', 'noScale'] as const;
const QUALITIES = ['LOW', 'MEDIUM', 'HIGH', 'BEST', '8X8', '8X8LINEAR', '16X16', '16X16LINEAR'];
const FRAME_RATES = { least: 0.01, most: 1000 };
/** What other display objects have, and a script may not set on the stage. */
const FIXED = [
  ...['x', 'y', 'scaleX', 'scaleY', 'rotation', 'width', 'height', 'alpha', 'visible', 'transform'],
  ...[
    'mask',
    'filters',
    'blendMode',
    'cacheAsBitmap',
    'opaqueBackground',
    'scrollRect',
    'scale9Grid',
  ],
  ...['mouseEnabled', 'tabEnabled', 'tabIndex', 'focusRect', 'contextMenu'],
  ...['z', 'rotationX', 'rotationY', 'rotationZ', 'scaleZ', 'accessibilityProperties'],
];

export class Stage extends DisplayObjectContainer {
  static {
    for (const name of FIXED) {
      Object.defineProperty(this.prototype, name, {
        get(this: Stage): unknown {
          return Reflect.get(DisplayObjectContainer.prototype, name, this);
        },
        set: refuse,
      });
    }
    defineClass(this, api.Stage);
  }

  /** @gap is kept, and the browser's own menu shows */
  showDefaultContextMenu: boolean = true;
  /** @gap is kept, and the whole stage fills the screen */
  fullScreenSourceRect: Rectangle | null = null;
  readonly #engine = this[PEER].engine;
  readonly #movie = this.#engine.movie;
  readonly #size = this.#movie.use(stageSize);
  readonly #resizing = {
    onResize: (): void => this.#engine.run(() => tell(this.#engine.stage, Event.RESIZE)),
  };
  #quality = 'HIGH';

  constructor() {
    super();
    this.#movie.use(page).onFullScreen = (isFull) =>
      this.#engine.run(() =>
        dispatch(this, new FullScreenEvent(FullScreenEvent.FULL_SCREEN, false, false, isFull)),
      );
  }

  override get name(): string {
    return NULL;
  }
  override set name(_name: string) {
    refuse();
  }

  get stageWidth(): int {
    return Math.round(this.#size.width);
  }
  /** As in Flash, this changes nothing. */
  set stageWidth(_width: int) {}

  get stageHeight(): int {
    return Math.round(this.#size.height);
  }
  set stageHeight(_height: int) {}

  get fullScreenWidth(): uint {
    return CAPABILITIES.screenResolutionX;
  }

  get fullScreenHeight(): uint {
    return CAPABILITIES.screenResolutionY;
  }

  get color(): uint {
    return (0xff000000 | rgbOf(this.#movie.definition.background)) >>> 0;
  }

  get frameRate(): number {
    return this.#movie.definition.frameRate;
  }
  set frameRate(rate: number) {
    const movie = this.#movie;
    const frameRate = Math.max(FRAME_RATES.least, Math.min(rate, FRAME_RATES.most));
    if (Number.isNaN(frameRate) || frameRate === this.frameRate) return;
    if (!this.#engine.manners.changesFrameRate) return;
    movie
      .use(timers)
      .retime(() => Object.assign(movie, { definition: { ...movie.definition, frameRate } }));
  }

  get scaleMode(): string {
    return this.#size.scaleMode;
  }
  set scaleMode(mode: string) {
    const named = SCALE_MODES.find((one) => one.toLowerCase() === mode?.toLowerCase());
    this.#size.scaleMode = oneOf(SCALE_MODES, named ?? mode, 'scaleMode');
  }

  get align(): string {
    return this.#size.align;
  }
  set align(align: string) {
    this.#size.align = [...'TBLR']
      .filter((side) => required(align, 'align').toUpperCase().includes(side))
      .join('');
  }

  /** It is kept for scripts. Drawing is always at its best. */
  get quality(): string {
    return this.#quality;
  }
  set quality(quality: string) {
    this.#quality = QUALITIES.find((one) => one === quality?.toUpperCase()) ?? this.#quality;
  }

  get displayState(): string {
    return this.#movie.use(page).screen?.fullScreen ? 'fullScreen' : 'normal';
  }
  set displayState(state: string) {
    const { screen } = this.#movie.use(page);
    if (screen) screen.fullScreen = /^fullScreen/i.test(state);
  }

  get focus(): InteractiveObject | null {
    const { target } = this.#movie.use(focus);
    return target ? (objectAt(target) as InteractiveObject) : null;
  }
  set focus(target: InteractiveObject | null) {
    const [tracker, instance] = [this.#movie.use(focus), target?.[PEER].instance];
    if (instance !== tracker.target) tracker.move(instance);
  }

  get stageFocusRect(): boolean {
    return this.#engine.showsFocus;
  }
  set stageFocusRect(shows: boolean) {
    this.#engine.showsFocus = shows;
  }

  /** Asks for an `Event.RENDER` before the next frame is drawn. */
  invalidate(): void {
    this.#engine.wantsRender = true;
  }

  isFocusInaccessible(): boolean {
    return false;
  }

  override addEventListener(
    type: string,
    listener: ScriptFunction,
    useCapture: boolean = false,
    priority: int = 0,
    useWeakReference: boolean = false,
  ): void {
    super.addEventListener(type, listener, useCapture, priority, useWeakReference);
    if (type === Event.RESIZE) this.#size.addListener(this.#resizing);
  }
}

function refuse(): never {
  throw numbered(
    IllegalOperationError,
    2071,
    'The Stage class does not implement this property or method.',
  );
}
