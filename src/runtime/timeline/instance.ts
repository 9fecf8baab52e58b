import type { Art, Point } from '../symbols/art';
import type { Clip } from './clip';
import type { DisplayList } from './display-list';
import {
  type Bounds,
  artBounds,
  artContains,
  isWithin,
  movedBounds,
  overlap,
  union,
} from '../symbols/geometry';
import {
  IDENTITY,
  type Matrix,
  apply,
  applyInTwips,
  concatInTwips,
  roundToEven,
  invert,
  toTwip,
} from '../symbols/matrix';
import type { Library } from './library';
import { type Members, OwnMembers } from './members';
import type { Movie } from './movie';
import { type Loose, Posed, isNumeric } from './posed';
import { type Span, TIMELINE_DEPTH_OFFSET } from '../symbols/score';
import { scalesForSize } from '../symbols/size';
import type { ButtonEvent, LibrarySymbol, Placement, Pose } from '../symbols/symbol';

export type Handler = () => void;

const NOTHING: readonly never[] = [];

/** A symbol on a display list. Each kind answers for its own art, bounds and hits. */
export class Instance extends Posed {
  declare readonly movie: Movie;
  /** The clip or button whose display list it is on. */
  declare readonly holder: Instance | undefined;
  declare placement: Placement;
  /** The clip that it is in, through any button between them. */
  declare readonly _parent: Clip | undefined;
  /** @internal The timeline placement that made it, or undefined when a script did. */
  declare span: Span | undefined;
  /** @internal Scripts call `getDepth` and `swapDepths`. */
  declare depth: number;
  declare removed: boolean;
  /** @internal On its way out: it stays until the next tick for an unload handler's sake. */
  declare lingers: boolean;
  /** @internal How many instances hold it. */
  declare readonly nesting: number;
  /** @internal */
  declare members: Members;
  /** @internal Where its symbol, and those inside it, come from. */
  declare library: Library;

  declare enabled: boolean;
  declare useHandCursor: boolean;
  /** It takes a release that was pressed elsewhere, as a menu's item does. */
  declare trackAsMenu?: boolean;
  declare onRollOver?: Handler;
  declare onRollOut?: Handler;
  declare onPress?: Handler;
  declare onRelease?: Handler;
  declare onReleaseOutside?: Handler;
  declare onDragOver?: Handler;
  declare onDragOut?: Handler;

  declare private name: string;
  declare private visible: boolean;
  declare private isPlacedVisible: boolean;

  constructor(movie: Movie, holder: Instance | undefined, placement: Placement) {
    super();
    this.movie = movie;
    this.holder = holder;
    this.placement = placement;
    this.span = undefined;
    this.depth = TIMELINE_DEPTH_OFFSET;
    this.removed = this.lingers = false;
    this.enabled = this.useHandCursor = this.visible = this.isPlacedVisible = true;
    this.members = new OwnMembers(this);
    this._parent = holder?.timeline;
    this.library = (holder ?? movie).library;
    this.nesting = holder ? holder.nesting + 1 : 0;
    this.name = placement.name ?? (holder && this.isScriptable ? movie.nextInstanceName() : '');
  }

  get symbol(): LibrarySymbol {
    return this.placement.symbol;
  }

  /** Whether scripts can see it. They cannot see plain art. */
  get isScriptable(): boolean {
    return false;
  }

  /** @internal The clip in which its `on` scripts run. */
  get timeline(): Clip | undefined {
    return this._parent;
  }

  /** @internal The display list of a kind that has one. */
  declare readonly list?: DisplayList;

  /** In the order in which they are drawn: lowest depth first. */
  get children(): readonly Instance[] {
    return this.list?.items ?? NOTHING;
  }

  /** @internal Its children, and any that it keeps out of sight. */
  get dependants(): readonly Instance[] {
    return this.children;
  }

  /** The art that it shows now, beneath any children. */
  get art(): readonly Art[] {
    return NOTHING;
  }

  /** @internal The art that counts as part of its parent's shape. */
  get outline(): readonly Art[] {
    return this.art;
  }

  /** Its dotted address, such as `_root.tray.ball`. */
  get path(): string {
    return this.holder ? `${this.holder.path}.${this._name || `(${this.symbol.name})`}` : '_root';
  }

  get _name(): string {
    return this.name;
  }
  set _name(name: string) {
    const before = this.name;
    this.movie.willChange(this);
    this.name = String(name);
    this.holder?.list?.rename(this, before);
    for (const plugin of this.movie.plugins) plugin.renamed?.(this, before);
  }

  get _visible(): boolean {
    return this.visible;
  }
  set _visible(value: Loose) {
    if (!isNumeric(value) || this.visible === (Number(value) !== 0)) return;
    this.movie.willChange(this);
    this.visible = !this.visible;
  }

  get _width(): number {
    return sizeOf(this.boundsUnder(this.matrix))[0];
  }
  set _width(value: Loose) {
    if (isNumeric(value)) [this._xscale, this._yscale] = this.scalesFor(0, Number(value));
  }

  get _height(): number {
    return sizeOf(this.boundsUnder(this.matrix))[1];
  }
  set _height(value: Loose) {
    if (isNumeric(value)) [this._yscale, this._xscale] = this.scalesFor(1, Number(value));
  }

  /** Where the pointer last was, in its own coordinates. */
  get _xmouse(): number {
    return this.mouse[0];
  }

  get _ymouse(): number {
    return this.mouse[1];
  }

  /** Flash measures from the whole pixel at its origin to the whole pixel under the pointer. */
  private get mouse(): Point {
    const [{ stageMatrix }, [x, y]] = [this, this.movie.pointer.lastPoint];
    const inverse = invert({
      ...stageMatrix,
      tx: roundToEven(stageMatrix.tx),
      ty: roundToEven(stageMatrix.ty),
    });
    const [across, down] = applyInTwips(inverse, [roundToEven(x), roundToEven(y)]);
    return [across || 0, down || 0];
  }

  getDepth(): number {
    return this.depth;
  }

  /** From its own coordinates to the stage's. */
  get stageMatrix(): Matrix {
    let { matrix } = this;
    for (let { holder } = this; holder; { holder } = holder)
      matrix = concatInTwips(holder.matrix, matrix);
    return matrix;
  }

  /** @internal A point in the parent's coordinates, in this instance's own. */
  fromParent(point: Point): Point {
    return apply(invert(this.matrix), point);
  }

  localToGlobal(point: Point): Point {
    return applyInTwips(this.stageMatrix, point);
  }

  globalToLocal(point: Point): Point {
    return applyInTwips(invert(this.stageMatrix), point);
  }

  /** The box round all that is in it, in some instance's coordinates. If empty, left is above right. */
  getBounds(space: Instance = this): Bounds {
    const own = this.boundsUnder(IDENTITY);
    if (space === this) return own;
    return movedBounds(own, concatInTwips(invert(space.stageMatrix), this.stageMatrix));
  }

  /** Whether a point of `_root` is within its bounds or, with `shapeFlag`, on its shapes. */
  hitTest(x: number, y: number, shapeFlag?: boolean): boolean;
  /** Whether its bounds and another's overlap on the stage. */
  hitTest(other: Instance | undefined): boolean;
  hitTest(x: number | Instance | undefined, y = NaN, shapeFlag = false): boolean {
    if (typeof x !== 'number') return x !== undefined && overlap(this.stageBounds, x.stageBounds);
    const point = this.movie.root.localToGlobal([x, y]);
    if (!shapeFlag) return isWithin(this.boundsUnder(this.stageMatrix, true), point);
    const beside = this.holder?.globalToLocal(point) ?? point;
    return this.covers(this.fromParent(beside), true) && !this.movie.hides(this, beside, 'alone');
  }

  /** @internal */
  get stageBounds(): Bounds {
    return this.boundsUnder(this.stageMatrix);
  }

  /** @internal On the stage, the box round all that it shows and all that takes the pointer. */
  get reach(): Bounds {
    const own = movedBounds(this.ownBounds, this.stageMatrix);
    return this.dependants.reduce((all, child) => union(all, child.reach), own);
  }

  /** Its own box as it is now drawn, where that is not the box that scripts measure. */
  protected get drawnBounds(): Bounds | undefined {
    return undefined;
  }

  /** @internal The box round it and its children, once a matrix has moved them. */
  boundsUnder(matrix: Matrix, asDrawn = false): Bounds {
    if (this.scrolling) return movedBounds(this.scrolling.window, matrix);
    let bounds = movedBounds((asDrawn ? this.drawnBounds : undefined) ?? this.ownBounds, matrix);
    for (const child of this.children) {
      bounds = union(bounds, child.boundsUnder(concatInTwips(matrix, child.matrix), asDrawn));
    }
    return bounds;
  }

  /** @internal Whether a point of its own is on its shapes or its children's. */
  covers(point: Point, hiddenToo = false): boolean {
    const isOn = (child: Instance): boolean =>
      (child._visible || hiddenToo) &&
      child.depth >= TIMELINE_DEPTH_OFFSET &&
      child.covers(child.fromParent(point), hiddenToo) &&
      !this.movie.hides(child, point, 'shape');
    const zoom = (): number => {
      const { a, b, c, d } = this.stageMatrix;
      return Math.min(Math.hypot(a, b), Math.hypot(c, d));
    };
    return artContains(this.outline, point, zoom) || this.children.some(isOn);
  }

  /** @internal What takes the pointer at a point of its parent: it, something in it, or nothing. */
  targetAt(x: number, y: number): Instance | undefined {
    if (!this.visible || !this.isScriptable) return undefined;
    // Every button is visited on every pointer move, so an upright one makes no points.
    const turned = this.isUpright ? undefined : this.fromParent([x, y]);
    const { tx, ty } = this.matrix;
    const found = this.pick(turned ? turned[0] : x - tx, turned ? turned[1] : y - ty);
    return found && !this.movie.hides(this, [x, y]) ? found : undefined;
  }

  /** @internal The timeline shows or hides it only at a change, so a script's choice outlasts a tween. */
  override takePose(pose: Pose): void {
    const { visible = true } = pose;
    if (visible !== this.isPlacedVisible && !this.ownedByScript) {
      this.visible = this.isPlacedVisible = visible;
    }
    super.takePose(pose);
  }

  /** @internal Gives it another holder, or none. The caller sees to their display lists. */
  moveInto(holder: Instance | undefined): void {
    Object.assign(this, { holder, _parent: holder?.timeline });
  }

  /** @internal Shows its first frame. */
  begin(): void {}

  /** @internal Whether a button event is for it. It shows the picture that goes with the event. */
  takes(event: ButtonEvent): boolean {
    return this._visible || event === 'releaseOutside';
  }

  /** @internal Brings in the children of that picture, whose scripts follow the event's own. */
  placeChildren?(): void;

  /** @internal Whether it may stay on when a rewind wants a span's instance in this pose. */
  passesFor(span: Span, then: Pose | undefined, now: Pose | undefined): boolean {
    // Art that has moved since is made anew, which can lift it above a lingering clip.
    const isStill =
      this.isScriptable || then === now || JSON.stringify(then) === JSON.stringify(now);
    return this.symbol === span.placement.symbol && isStill;
  }

  /** @internal Whether a SWF would hold both as one character. */
  isSameCharacter(other: Instance): boolean {
    return this.symbol === other.symbol;
  }

  /** @internal Whether its removal waits a tick. */
  get hasUnloadHandler(): boolean {
    return false;
  }

  /** @internal Queues what is due at its removal. */
  unload(): void {}

  /** @internal A handler or a button setting, by its ActionScript name. */
  member(name: string): unknown {
    return this.members.get(name);
  }

  /** @internal Calls the function that is assigned to `onRelease` or the like, if there is one. */
  callHandler(name: string, ...args: unknown[]): void {
    this.members.call(name, args);
  }

  /** The box round its own art, in its own coordinates. */
  protected get ownBounds(): Bounds {
    return artBounds(this.outline);
  }

  /** As `targetAt`, for a point of its own. */
  protected pick(x: number, y: number): Instance | undefined {
    const { children } = this;
    for (let index = children.length - 1; index >= 0; index--) {
      const found = children[index]?.targetAt(x, y);
      if (found) return found;
    }
    return undefined;
  }

  /** The scales along an axis and across it that give it a size along that axis. */
  private scalesFor(axis: 0 | 1, size: number): Point {
    const turn = ([x, y]: Point): Point => (axis === 0 ? [x, y] : [y, x]);
    const [own, scales] = [sizeOf(this.getBounds()), [this._xscale, this._yscale]] as const;
    return scalesForSize(size, turn(own), turn(scales), this._rotation);
  }
}

function sizeOf({ left, top, right, bottom }: Bounds): Point {
  return left <= right ? [toTwip(right - left), toTwip(bottom - top)] : [0, 0];
}
