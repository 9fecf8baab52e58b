import { dropTargetOf, startDrag, stopDrag } from '../../features/dragging';
import type { Instance } from '../../timeline/instance';
import * as api from '../api';
import { boundsIn } from '../engine/conversions';
import { BLANK } from '../engine/engine';
import { PEER, objectAt } from '../engine/peer';
import type { Rectangle } from '../geom/rectangle';
import { defineClass, atSuper } from '../language';
import { type SoundTransform, setSoundTransform, soundTransformOf } from '../media/sound-transform';
import { BLANK_SYMBOL, type DisplayObject } from './display-object';
import { DisplayObjectContainer, timelineOf } from './display-object-container';
import { type Graphics, graphicsFor } from './graphics';

/** Whether the instances of a class go on past frame 1. */
export const PLAYS = Symbol('plays');

export class Sprite extends DisplayObjectContainer {
  static {
    defineClass(this, api.Sprite);
  }

  /** @internal */
  static override readonly [BLANK_SYMBOL] = BLANK;
  /** @internal */
  static readonly [PLAYS]: boolean = false;
  #graphics: Graphics | undefined;

  /** If its class is linked to a symbol, the children of frame 1 are there once this has returned. */
  constructor() {
    super();
    const { engine, loaderInfo } = this[PEER];
    const clip = timelineOf(this);
    if (!new.target[PLAYS] && !loaderInfo) clip.stop();
    atSuper(() => {
      for (const child of clip.children) engine.build(child);
      clip.isAwaitingChildren = false;
    });
  }

  get graphics(): Graphics {
    return (this.#graphics ??= graphicsFor(timelineOf(this)));
  }

  get buttonMode(): boolean {
    return this[PEER].buttonMode;
  }
  set buttonMode(buttonMode: boolean) {
    this[PEER].buttonMode = buttonMode;
  }

  get useHandCursor(): boolean {
    return timelineOf(this).useHandCursor;
  }
  set useHandCursor(shows: boolean) {
    timelineOf(this).useHandCursor = shows;
  }

  get hitArea(): Sprite | null {
    const { hitArea } = timelineOf(this);
    return hitArea ? (objectAt(hitArea) as Sprite) : null;
  }
  set hitArea(area: Sprite | null) {
    this[PEER].engine.movie.willChange(timelineOf(this));
    timelineOf(this).hitArea = area?.[PEER].instance;
  }

  get soundTransform(): SoundTransform {
    return soundTransformOf(timelineOf(this));
  }
  set soundTransform(transform: SoundTransform) {
    setSoundTransform(timelineOf(this), transform);
  }

  /** The innermost display object that was under the pointer when this was last dragged. */
  get dropTarget(): DisplayObject | null {
    const clip = timelineOf(this);
    const holder = dropTargetOf(clip);
    const isUnder = (child: Instance): boolean =>
      !child.isScriptable && child.covers(child.globalToLocal(clip.movie.pointer.lastPoint));
    return holder ? objectAt(holder.children.findLast(isUnder) ?? holder) : null;
  }

  startDrag(lockCenter: boolean = false, bounds: Rectangle | null = null): void {
    startDrag(timelineOf(this), lockCenter, bounds ? boundsIn(bounds) : undefined);
  }

  stopDrag(): void {
    stopDrag(this[PEER].engine.movie);
  }
}
