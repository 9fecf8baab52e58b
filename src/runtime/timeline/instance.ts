import type { Art, Point } from './art';
import type { Clip } from './clip';
import type { Movie } from './movie';
import { type Span, TIMELINE_DEPTH_OFFSET } from './score';
import type { LibrarySymbol, Placement, Pose } from './symbol';

/** What ActionScript lets a script assign to a numeric property. */
type Loose = number | string | boolean | null | undefined;

export type Handler = () => void;

const TWIPS_PER_PIXEL = 20;
const ALPHA_STEPS = 256;
/** A SWF stores less than this as 0, and a matrix with no width has no rotation. */
const SMALLEST_SCALE = 2 ** -17;

/** A symbol on a display list. A graphic is a plain Instance; clips and buttons add to it. */
export class Instance {
  _name: string;
  /** The timeline placement that made it, or undefined when a script did. */
  span: Span | undefined;
  /** Set by the parent's display list alone. Scripts call `swapDepths`. */
  depth = TIMELINE_DEPTH_OFFSET;
  removed = false;
  /** On its way out: it stays until the next tick for the sake of an unload handler. */
  lingers = false;
  /** Once a script has moved it, the timeline lets go of its transform and colour. */
  ownedByScript = false;

  enabled = true;
  useHandCursor = true;
  declare onRollOver?: Handler;
  declare onRollOut?: Handler;
  declare onPress?: Handler;
  declare onRelease?: Handler;
  declare onReleaseOutside?: Handler;
  declare onDragOver?: Handler;
  declare onDragOut?: Handler;

  private twipsX = 0;
  private twipsY = 0;
  private xscale = 100;
  private yscale = 100;
  private rotation = 0;
  /** A matrix reads back with both scales positive, so a flip that came in one is kept apart. */
  private isFlipped = false;
  private alphaSteps = ALPHA_STEPS;
  private visible = true;
  private timelinePose: Pose | undefined;

  constructor(
    readonly movie: Movie,
    readonly _parent: Clip | undefined,
    readonly placement: Placement,
  ) {
    this._name = placement.name ?? '';
  }

  get symbol(): LibrarySymbol {
    return this.placement.symbol;
  }

  /** The art that it shows now, apart from any children. */
  get art(): readonly Art[] {
    return this.symbol.kind === 'graphic' ? this.symbol.art : [];
  }

  /** The art that counts as part of its parent's shape. */
  get outline(): readonly Art[] {
    return this.art;
  }

  /** Its dotted address, such as `_root.tray.stone0`. */
  get path(): string {
    return this._parent ? `${this._parent.path}.${this._name || `(${this.symbol.name})`}` : '_root';
  }

  get _x(): number {
    return this.twipsX / TWIPS_PER_PIXEL;
  }
  set _x(value: Loose) {
    if (this.takes(value)) this.twipsX = cut(Number(value) * TWIPS_PER_PIXEL);
  }

  get _y(): number {
    return this.twipsY / TWIPS_PER_PIXEL;
  }
  set _y(value: Loose) {
    if (this.takes(value)) this.twipsY = cut(Number(value) * TWIPS_PER_PIXEL);
  }

  get _xscale(): number {
    return this.xscale;
  }
  set _xscale(value: Loose) {
    if (this.takes(value)) this.xscale = Number(value);
  }

  get _yscale(): number {
    return this.yscale;
  }
  set _yscale(value: Loose) {
    if (this.takes(value)) this.yscale = Number(value);
  }

  get _rotation(): number {
    return this.rotation;
  }
  set _rotation(value: Loose) {
    if (this.takes(value)) this.rotation = foldDegrees(Number(value));
  }

  get _alpha(): number {
    return (this.alphaSteps * 100) / ALPHA_STEPS;
  }
  set _alpha(value: Loose) {
    if (this.takes(value)) this.alphaSteps = cut((Number(value) / 100) * ALPHA_STEPS);
  }

  get _visible(): boolean {
    return this.visible;
  }
  set _visible(value: Loose) {
    if (!isNumeric(value) || this.visible === (Number(value) !== 0)) return;
    this.visible = !this.visible;
    this.movie.revision++;
  }

  /** The vertical scale to draw with: 1 for full size, and below 0 if flipped, which `_yscale` may hide. */
  get scaleY(): number {
    return this.yscale / (this.isFlipped ? -100 : 100);
  }

  /** Whether it is neither turned, scaled nor flipped. */
  get isUpright(): boolean {
    return this.rotation === 0 && this.xscale === 100 && this.yscale === 100 && !this.isFlipped;
  }

  getDepth(): number {
    return this.depth;
  }

  /** A point in the parent's coordinates, in this instance's own. */
  fromParent([x, y]: Point): Point {
    const [dx, dy] = [x - this._x, y - this._y];
    const angle = (this.rotation * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [((dx * cos + dy * sin) * 100) / this.xscale, (dy * cos - dx * sin) / this.scaleY];
  }

  /** A point in this instance's coordinates, in the stage's. */
  localToGlobal([x, y]: Point): Point {
    const [sx, sy] = [(x * this.xscale) / 100, y * this.scaleY];
    const angle = (this.rotation * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const point: Point = [this._x + sx * cos - sy * sin, this._y + sx * sin + sy * cos];
    return this._parent?.localToGlobal(point) ?? point;
  }

  /** @internal The timeline's way to move it, rounded as a SWF would store it. */
  takePose(pose: Pose): void {
    if (this.ownedByScript || pose === this.timelinePose) return;
    this.timelinePose = pose;
    this.twipsX = Math.round(pose.x * TWIPS_PER_PIXEL) | 0;
    this.twipsY = Math.round(pose.y * TWIPS_PER_PIXEL) | 0;
    this.xscale = Math.abs(pose.scaleX) * 100;
    this.yscale = Math.abs(pose.scaleY) * 100;
    this.isFlipped = pose.scaleX < 0 !== pose.scaleY < 0;
    const isFlat = Math.abs(pose.scaleX) < SMALLEST_SCALE;
    this.rotation = isFlat ? 0 : foldDegrees(pose.rotation + (pose.scaleX < 0 ? 180 : 0));
    this.alphaSteps = Math.round(pose.alpha * ALPHA_STEPS) | 0;
    this.movie.revision++;
  }

  /** Its transform and colour now. */
  get pose(): Pose {
    const { _x: x, _y: y, rotation } = this;
    const alpha = this.alphaSteps / ALPHA_STEPS;
    return { x, y, scaleX: this.xscale / 100, scaleY: this.scaleY, rotation, alpha };
  }

  private takes(value: Loose): boolean {
    if (!isNumeric(value)) return false;
    this.ownedByScript = true;
    this.movie.revision++;
    return true;
  }
}

function isNumeric(value: Loose): boolean {
  return value !== null && value !== '' && Number.isFinite(Number(value));
}

/** Toward zero, and never -0. */
function cut(value: number): number {
  return Math.trunc(value) + 0;
}

function foldDegrees(degrees: number): number {
  const turned = degrees % 360;
  return Math.abs(turned) > 180 ? turned - Math.sign(turned) * 360 : turned + 0;
}
