import { scrollRectOf, setEffects, setScrollRect } from '../../features/effects/effects';
import { effectsOf, filtersOf, isCached } from '../../features/effects/settings';
import { maskingOf, setMask } from '../../features/masks';
import { nineSlice, scale9GridOf, setScale9Grid } from '../../features/nine-slice';
import { BLEND_MODES } from '../../symbols/effects';
import { type Bounds, artBounds, movedBounds, union } from '../../symbols/geometry';
import {
  IDENTITY,
  type Matrix,
  TWIPS_PER_PIXEL,
  concatInTwips,
  invert,
} from '../../symbols/matrix';
import type { LibrarySymbol } from '../../symbols/symbol';
import { Button } from '../../timeline/button';
import type { Instance } from '../../timeline/instance';
import type { AccessibilityProperties } from '../accessibility';
import * as api from '../api';
import {
  areaOf,
  boundsIn,
  colorWith,
  multiplierOf,
  placeOf,
  rectangleOf,
  rectangleRound,
  rgbOf,
} from '../engine/conversions';
import { runningEngine } from '../engine/engine';
import { PEER, type Peer, objectAt, peerAt } from '../engine/peer';
import { notInstantiable, oneOf } from '../engine/refusals';
import { IllegalOperationError } from '../errors';
import { PARENT } from '../events/dispatch';
import { EventDispatcher } from '../events/event-dispatcher';
import { filterIn, objectOfFilter } from '../filters/conversion';
import { Point } from '../geom/point';
import type { Rectangle } from '../geom/rectangle';
import { Transform } from '../geom/transform';
import {
  type Value,
  type ScriptFunction,
  type int,
  uint,
  defineClass,
  defineInterface,
  numbered,
  required,
  NULL,
  traitsOf,
} from '../language';
import type { DisplayObjectContainer } from './display-object-container';
import type { LoaderInfo } from './loader-info';
import type { Stage } from './stage';

/** The symbol of an instance that a script makes of a class with none of its own. */
export const BLANK_SYMBOL = Symbol('blank symbol');

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Flash's has no members.
export interface IBitmapDrawable {}

export const IBitmapDrawable = defineInterface<IBitmapDrawable>(api.IBitmapDrawable);

export class DisplayObject extends EventDispatcher implements IBitmapDrawable {
  static {
    defineClass(this, api.DisplayObject);
  }

  /** @internal */
  static readonly [BLANK_SYMBOL]: LibrarySymbol | undefined;
  /** @internal */
  readonly [PEER]: Peer;
  readonly #instance: Instance;
  #accessibility: AccessibilityProperties = NULL;
  #inDepth: Partial<Record<'z' | 'rotationX' | 'rotationY' | 'scaleZ', number>> | undefined;

  constructor() {
    super();
    this[PEER] = runningEngine().claim(new.target) ?? peerForScript(new.target);
    this[PEER].known = this;
    this.#instance = this[PEER].instance;
  }

  /** @internal */
  override get [PARENT](): EventDispatcher | undefined {
    return this[PEER].holder?.known;
  }

  get x(): number {
    return this.#instance._x;
  }
  set x(x: number) {
    this.#instance._x = positionOf(x);
  }

  get y(): number {
    return this.#instance._y;
  }
  set y(y: number) {
    this.#instance._y = positionOf(y);
  }

  get scaleX(): number {
    return this.#instance._xscale / 100;
  }
  set scaleX(scale: number) {
    this.#instance._xscale = scale * 100;
  }

  get scaleY(): number {
    return this.#instance._yscale / 100;
  }
  set scaleY(scale: number) {
    this.#instance._yscale = scale * 100;
  }

  get rotation(): number {
    return this.#instance._rotation;
  }
  set rotation(degrees: number) {
    this.#instance._rotation = degrees;
  }

  get rotationZ(): number {
    return this.#instance._rotation;
  }
  set rotationZ(degrees: number) {
    this.#instance._rotation = degrees;
  }

  /** @gap is kept, and the object is drawn flat */
  get z(): number {
    return this.#inDepth?.z ?? 0;
  }
  set z(value: number) {
    this.#inDepth = { ...this.#inDepth, z: value };
  }

  /** @gap is kept, and the object is drawn flat */
  get rotationX(): number {
    return this.#inDepth?.rotationX ?? 0;
  }
  set rotationX(value: number) {
    this.#inDepth = { ...this.#inDepth, rotationX: value };
  }

  /** @gap is kept, and the object is drawn flat */
  get rotationY(): number {
    return this.#inDepth?.rotationY ?? 0;
  }
  set rotationY(value: number) {
    this.#inDepth = { ...this.#inDepth, rotationY: value };
  }

  /** @gap is kept, and the object is drawn flat */
  get scaleZ(): number {
    return this.#inDepth?.scaleZ ?? 1;
  }
  set scaleZ(value: number) {
    this.#inDepth = { ...this.#inDepth, scaleZ: value };
  }

  get width(): number {
    return this.#instance._width;
  }
  set width(width: number) {
    if (width >= 0) this.#instance._width = width;
  }

  get height(): number {
    return this.#instance._height;
  }
  set height(height: number) {
    if (height >= 0) this.#instance._height = height;
  }

  get alpha(): number {
    return this.#instance.colorTransform.multiply[3];
  }
  set alpha(alpha: number) {
    const { multiply, add } = this.#instance.colorTransform;
    this.#instance.colorTransform = {
      multiply: [multiply[0], multiply[1], multiply[2], multiplierOf(alpha)],
      add,
    };
  }

  get visible(): boolean {
    return this.#instance._visible;
  }
  set visible(visible: boolean) {
    this.#instance._visible = visible;
  }

  get name(): string {
    return this.#instance._name;
  }
  set name(name: string) {
    const instance = this.#instance;
    if (instance.span || instance === instance.movie.root) {
      const words = 'The name property of a Timeline-placed object cannot be modified.';
      throw numbered(IllegalOperationError, 2078, words);
    }
    instance._name = required(name, 'name');
  }

  get transform(): Transform {
    return new Transform(this);
  }
  set transform(other: Transform) {
    const own = new Transform(this);
    own.matrix = required(other, 'transform').matrix;
    own.colorTransform = other.colorTransform;
  }

  /** Null while it is on no display list. */
  get parent(): DisplayObjectContainer {
    const { holder } = this.#instance;
    return holder && !(holder instanceof Button)
      ? ((peerAt(holder).known as DisplayObjectContainer) ?? NULL)
      : NULL;
  }

  /** Null while it is not on the stage. */
  get stage(): Stage {
    const peer = this[PEER];
    return peer.isOnStage ? (objectAt(peer.engine.stage) as Stage) : NULL;
  }

  /** The main timeline that it is in, or else the stage, or else null. */
  get root(): DisplayObject {
    return rootOf(this[PEER])?.known ?? NULL;
  }

  get loaderInfo(): LoaderInfo {
    return rootOf(this[PEER])?.loaderInfo ?? NULL;
  }

  get accessibilityProperties(): AccessibilityProperties {
    return this.#accessibility;
  }
  set accessibilityProperties(properties: AccessibilityProperties | null) {
    this.#accessibility = properties ?? NULL;
  }

  get mouseX(): number {
    return this.#instance._xmouse;
  }

  get mouseY(): number {
    return this.#instance._ymouse;
  }

  get mask(): DisplayObject | null {
    const mask = maskingOf(this.#instance.movie)?.maskOf.get(this.#instance);
    return mask ? objectAt(mask) : null;
  }
  set mask(mask: DisplayObject | null) {
    setMask(this.#instance, mask?.[PEER].instance);
  }

  /** A copy. Assign it again for a change to show. */
  get filters(): Value[] {
    return filtersOf(this.#instance).map(objectOfFilter);
  }
  set filters(filters: Value[] | null) {
    const given = (filters ?? []).filter((filter) => filter !== null && filter !== undefined);
    if (given.length + filtersOf(this.#instance).length > 0)
      setEffects(this.#instance, { filters: given.map(filterIn) });
  }

  get blendMode(): string {
    return effectsOf(this.#instance).blendMode ?? 'normal';
  }
  set blendMode(mode: string) {
    setEffects(this.#instance, { blendMode: oneOf(BLEND_MODES, mode, 'blendMode') });
  }

  get cacheAsBitmap(): boolean {
    return isCached(this.#instance);
  }
  set cacheAsBitmap(cacheAsBitmap: boolean) {
    setEffects(this.#instance, { cacheAsBitmap });
  }

  get opaqueBackground(): Value {
    const color = effectsOf(this.#instance).opaqueBackground;
    return color ? rgbOf(color) : null;
  }
  set opaqueBackground(rgb: Value) {
    const isNone = rgb === null || rgb === undefined;
    setEffects(this.#instance, { opaqueBackground: isNone ? undefined : colorWith(uint(rgb)) });
  }

  get scrollRect(): Rectangle | null {
    const area = scrollRectOf(this.#instance);
    return area ? rectangleOf(area) : null;
  }
  set scrollRect(rectangle: Rectangle | null) {
    const { round } = Math;
    const area = rectangle && areaOf(rectangle, 'scrollRect');
    setScrollRect(
      this.#instance,
      area
        ? {
            x: round(area.x),
            y: round(area.y),
            width: round(area.width),
            height: round(area.height),
          }
        : undefined,
    );
  }

  get scale9Grid(): Rectangle | null {
    const grid = scale9GridOf(this.#instance);
    return grid ? rectangleRound(grid) : null;
  }
  /** @gap slices the shapes that are placed in it, and not what `graphics` has drawn */
  set scale9Grid(grid: Rectangle | null) {
    this.#instance.movie.use(nineSlice);
    setScale9Grid(this.#instance, grid ? boundsIn(grid) : undefined);
  }

  localToGlobal(point: Point): Point {
    return new Point(...this.#instance.localToGlobal(placeOf(point, 'point')));
  }

  globalToLocal(point: Point): Point {
    const place = placeOf(point, 'point');
    const local = this.#instance.globalToLocal(place);
    return new Point(...(Number.isNaN(local[0]) ? place : local));
  }

  getBounds(space: DisplayObject | null): Rectangle {
    return rectangleRound(this.#instance.boundsUnder(this.#matrixTo(space)));
  }

  /** As `getBounds`, without the width of lines. */
  getRect(space: DisplayObject | null): Rectangle {
    return rectangleRound(edgesOf(this.#instance, this.#matrixTo(space)));
  }

  hitTestObject(other: DisplayObject): boolean {
    return this.#instance.hitTest(required(other, 'obj')[PEER].instance);
  }

  /** Whether a point of the stage is within its bounds or, with `shapeFlag`, on its shapes. */
  hitTestPoint(x: number, y: number, shapeFlag: boolean = false): boolean {
    return (!shapeFlag || this[PEER].isOnStage) && this.#instance.hitTest(x, y, shapeFlag);
  }

  override addEventListener(
    type: string,
    listener: ScriptFunction,
    useCapture: boolean = false,
    priority: int = 0,
    useWeakReference: boolean = false,
  ): void {
    super.addEventListener(type, listener, useCapture, priority, useWeakReference);
    this[PEER].engine.subscribe(this, type);
  }

  #matrixTo(space: DisplayObject | null): Matrix {
    const [own, other] = [this.#instance, (space ?? this)[PEER].instance];
    if (other === own) return IDENTITY;
    return other === own.holder
      ? own.matrix
      : concatInTwips(invert(other.stageMatrix), own.stageMatrix);
  }
}

function peerForScript(type: typeof DisplayObject): Peer {
  const engine = runningEngine();
  const [blank, link] = [type[BLANK_SYMBOL], engine.linkage.of(type)];
  if (!blank) throw notInstantiable(traitsOf(type).name.replace(/.*[.:]/, ''));
  return engine.create(link?.symbol?.kind === blank.kind ? link.symbol : blank, link?.library);
}

/** What does not fit in 32 bits of twips goes to the far end, as infinity does. */
function positionOf(pixels: number): number {
  return Math.abs(pixels) * TWIPS_PER_PIXEL < 2 ** 31 ? pixels : pixels ? Infinity : 0;
}

function rootOf(peer: Peer | undefined): Peer | undefined {
  return !peer || peer.loaderInfo ? peer : rootOf(peer.holder);
}

function edgesOf(instance: Instance, matrix: Matrix): Bounds {
  const { art, children } = instance;
  if (!instance.list && instance.symbol.kind !== 'graphic') return instance.boundsUnder(matrix);
  const own = artBounds(
    art.map((item) => (item.kind === 'shape' ? { ...item, stroke: undefined } : item)),
  );
  return children.reduce(
    (all, child) => union(all, edgesOf(child, concatInTwips(matrix, child.matrix))),
    movedBounds(own, matrix),
  );
}
