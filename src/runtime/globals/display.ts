/** The types of what is on the stage: clips, buttons and text fields. */
import type { Value } from '../actionscript/value';
import type { Broadcaster, BuiltInClass, FlashObject, Numeric } from './language';

/** An instance, or the path to one. */
export type Target = Placed | string | null | undefined;

/** A frame's number or label. */
export type Frame = number | string | undefined;

/** What clips, buttons and text fields have in common. Giving a property no number leaves it as it is. */
export interface Placed extends FlashObject {
  get _x(): number;
  set _x(value: Numeric);
  get _y(): number;
  set _y(value: Numeric);
  get _xscale(): number;
  set _xscale(value: Numeric);
  get _yscale(): number;
  set _yscale(value: Numeric);
  get _width(): number;
  set _width(value: Numeric);
  get _height(): number;
  set _height(value: Numeric);
  get _rotation(): number;
  set _rotation(value: Numeric);
  get _alpha(): number;
  set _alpha(value: Numeric);
  get _visible(): boolean;
  set _visible(value: boolean | Numeric);
  get _name(): string;
  set _name(value: string);
  get _quality(): string;
  set _quality(value: string);
  get _highquality(): number;
  set _highquality(value: Numeric);
  get _soundbuftime(): number;
  set _soundbuftime(value: Numeric);
  _focusrect: Value;
  readonly _target: string;
  readonly _url: string;
  readonly _xmouse: number;
  readonly _ymouse: number;
  readonly _parent: AnyClip;
  readonly _root: AnyClip;
  readonly _level0: AnyClip;
  /** @since 6 */
  getDepth(): number;
  /** @since 8 */
  filters: Value;
  tabEnabled?: boolean;
  tabIndex?: number;
  menu?: Value;
  onSetFocus?(...args: Value[]): Value;
  onKillFocus?(...args: Value[]): Value;
}

/** What clips and buttons have in common. */
export interface Pressable extends Placed {
  enabled: boolean | number;
  useHandCursor: boolean | number;
  trackAsMenu?: boolean;
  /** @since 8 */
  blendMode: Value;
  /** @since 8 */
  cacheAsBitmap: Value;
  /** @since 8 */
  scale9Grid?: Value;
  onPress?(...args: Value[]): Value;
  onRelease?(...args: Value[]): Value;
  onReleaseOutside?(...args: Value[]): Value;
  onRollOver?(...args: Value[]): Value;
  onRollOut?(...args: Value[]): Value;
  onDragOver?(...args: Value[]): Value;
  onDragOut?(...args: Value[]): Value;
  onKeyDown?(...args: Value[]): Value;
  onKeyUp?(...args: Value[]): Value;
}

export interface Button extends Pressable {
  readonly _currentframe?: undefined;
}

export interface ButtonClass extends BuiltInClass {
  new (): Button;
}

/** Once a clip is removed, its methods do nothing, and all else of it is undefined. */
export interface MovieClip extends Pressable {
  readonly _currentframe: number;
  readonly _totalframes: number;
  readonly _framesloaded: number;
  readonly _droptarget?: string;
  get _lockroot(): boolean;
  set _lockroot(value: boolean);
  hitArea?: Value;
  focusEnabled?: boolean;
  tabChildren?: boolean;
  /** @since 8 */
  transform: Value;
  /** @since 8 */
  scrollRect?: Value;
  /** @since 8 */
  opaqueBackground?: Value;

  play(): void;
  stop(): void;
  nextFrame(): void;
  prevFrame(): void;
  gotoAndPlay(frame: Frame): void;
  gotoAndStop(frame: Frame): void;

  attachMovie<Clip = AnyClip>(
    symbol: string,
    name: string | number,
    depth: Numeric,
    init?: unknown,
  ): NoInfer<Clip>;
  duplicateMovieClip<Clip = AnyClip>(
    name: string | number,
    depth: Numeric,
    init?: unknown,
  ): NoInfer<Clip>;
  /** @since 6 */
  createEmptyMovieClip<Clip = AnyClip>(name: string | number, depth: Numeric): NoInfer<Clip>;
  /** Before SWF 8 it gives nothing. @since 6 */
  createTextField(
    name: string,
    depth: Numeric,
    x: Numeric,
    y: Numeric,
    width: Numeric,
    height: Numeric,
  ): TextField;
  removeMovieClip(): void;
  swapDepths(depthOrSibling: number | Target): void;
  /** @since 7 */
  getNextHighestDepth(): number;
  /** @since 7 */
  getInstanceAtDepth(depth: number): AnyClip | undefined;

  hitTest(targetOrX: Target | number, y?: Numeric, isByShape?: boolean | number): boolean;
  getBounds(space?: Target): Bounds;
  /** @since 8 */
  getRect(space?: Target): Bounds;
  /** Changes the point's `x` and `y`. */
  localToGlobal(point: object): void;
  globalToLocal(point: object): void;
  /** @since 6 */
  setMask(mask: Target): boolean;
  startDrag(
    lockCenter?: boolean | number,
    left?: number,
    top?: number,
    right?: number,
    bottom?: number,
  ): void;
  stopDrag(): void;

  /** @since 6 */
  clear(): void;
  /** @since 6 */
  lineStyle(width?: number, color?: number, alpha?: number, ...more: unknown[]): void;
  /** @since 8 */
  lineGradientStyle(...gradient: unknown[]): void;
  /** @since 6 */
  beginFill(color?: number, alpha?: number): void;
  /** @since 6 */
  beginGradientFill(...gradient: unknown[]): void;
  /** @since 8 */
  beginBitmapFill(bitmap: Value, matrix?: Value, repeat?: unknown, smoothing?: unknown): void;
  /** @since 8 */
  attachBitmap(bitmap: Value, depth: Numeric, snapping?: unknown, smoothing?: unknown): void;
  /** @since 6 */
  endFill(): void;
  /** @since 6 */
  moveTo(x: Numeric, y: Numeric): void;
  /** @since 6 */
  lineTo(x: Numeric, y: Numeric): void;
  /** @since 6 */
  curveTo(controlX: Numeric, controlY: Numeric, x: Numeric, y: Numeric): void;

  getBytesLoaded(): number;
  getBytesTotal(): number;
  getSWFVersion(): number;
  getURL(url: string, window?: string, method?: string): void;
  loadMovie(url: string, method?: string): void;
  loadVariables(url: string, method?: string): void;
  unloadMovie(): void;

  onLoad?(...args: Value[]): Value;
  onUnload?(...args: Value[]): Value;
  onEnterFrame?(...args: Value[]): Value;
  onData?(...args: Value[]): Value;
  onMouseDown?(...args: Value[]): Value;
  onMouseUp?(...args: Value[]): Value;
  onMouseMove?(...args: Value[]): Value;
}

/** A clip whose symbol is not known, and which may therefore have any variable or child. */
export interface AnyClip extends MovieClip {
  [name: string]: Value;
}

export interface MovieClipClass extends BuiltInClass {
  new (): MovieClip;
}

export interface Bounds extends FlashObject {
  xMin: number;
  xMax: number;
  yMin: number;
  yMax: number;
}

export interface TextField extends Placed, Broadcaster {
  get text(): string;
  set text(value: unknown);
  get htmlText(): string;
  set htmlText(value: unknown);
  get textColor(): number;
  set textColor(value: Numeric);
  get autoSize(): string;
  set autoSize(value: string | boolean);
  get scroll(): number;
  set scroll(value: Numeric);
  get hscroll(): number;
  set hscroll(value: Numeric);
  readonly length: number;
  readonly textWidth: number;
  readonly textHeight: number;
  readonly maxscroll: number;
  readonly maxhscroll: number;
  readonly bottomScroll: number;
  type: string;
  variable: string | null;
  restrict: string | null;
  maxChars: number | null;
  html: boolean;
  multiline: boolean;
  wordWrap: boolean;
  password: boolean;
  selectable: boolean;
  embedFonts: boolean;
  condenseWhite: boolean;
  mouseWheelEnabled: boolean;
  border: boolean;
  borderColor: number;
  background: boolean;
  backgroundColor: number;
  styleSheet?: Value;
  antiAliasType?: Value;
  gridFitType?: Value;
  sharpness?: Value;
  thickness?: Value;
  getTextFormat(from?: number, to?: number): TextFormat;
  setTextFormat(...placeThenFormat: unknown[]): void;
  getNewTextFormat(): TextFormat;
  setNewTextFormat(format: TextFormat): void;
  replaceSel(text: string): void;
  /** @since 7 */
  replaceText(from: number, to: number, text: string): void;
  removeTextField(): void;
  onChanged?(...args: Value[]): Value;
  onScroller?(...args: Value[]): Value;
}

export interface TextFieldClass extends BuiltInClass {
  new (): TextField;
  StyleSheet: Value;
  getFontList(): string[];
}

/** A property that is null is left as it is. */
export interface TextFormat extends FlashObject {
  font: string | null;
  size: number | null;
  color: number | null;
  bold: boolean | null;
  italic: boolean | null;
  underline: boolean | null;
  bullet: boolean | null;
  kerning: boolean | null;
  url: string | null;
  target: string | null;
  align: string | null;
  leftMargin: number | null;
  rightMargin: number | null;
  indent: number | null;
  blockIndent: number | null;
  leading: number | null;
  letterSpacing: number | null;
  tabStops: Value;
  display: Value;
  getTextExtent(text: string, width?: number): TextExtent;
}

export interface TextFormatClass extends BuiltInClass {
  new (...properties: unknown[]): TextFormat;
}

export interface TextExtent extends FlashObject {
  width: number;
  height: number;
  ascent: number;
  descent: number;
  textFieldWidth: number;
  textFieldHeight: number;
}

export interface Color extends FlashObject {
  readonly target: Value;
  setRGB(color: Numeric): void;
  getRGB(): number;
  setTransform(terms: object): void;
  getTransform(): ColorTerms;
}

export interface ColorClass extends BuiltInClass {
  new (target?: Target): Color;
}

/** For red, green, blue and alpha: `a` is a percentage, and `b` is then added. */
export interface ColorTerms extends FlashObject {
  ra: number;
  rb: number;
  ga: number;
  gb: number;
  ba: number;
  bb: number;
  aa: number;
  ab: number;
}
