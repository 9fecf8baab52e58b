import type { Color, Point } from '../../symbols/art';
import { type Bounds, isWithin } from '../../symbols/geometry';
import { Instance } from '../../timeline/instance';
import { applyInTwips, toTwip } from '../../symbols/matrix';
import { type Loose, isNumeric } from '../../timeline/posed';
import { hasOutlines } from './faces';
import type { FullFormat, Span } from './format';
import {
  type Layout,
  type Letter,
  type Line,
  bottomOf,
  indexNear,
  layOut,
  pixels,
  twips,
} from './layout';
import { warnOfMissingLetters } from './missing-letters';
import type { AutoSize, Font, TextFieldSymbol } from './symbols';

/** The pixels between a field's box and its text, on every side. */
export const GUTTER = 2;
/** What an input field that fits itself to its text leaves for the caret. */
const CARET_ROOM = 2.5;

const LAYOUT_SETTINGS = ['autoSize', 'embedFonts', 'input', 'password', 'wordWrap'] as const;
const LOOK_SETTINGS = ['background', 'backgroundColor', 'border', 'borderColor'] as const;

type Setting = (typeof LAYOUT_SETTINGS | typeof LOOK_SETTINGS)[number];

/** The geometry of a text field: its box, the lines in it, and how far they are scrolled. */
export abstract class TextBox extends Instance {
  declare autoSize: AutoSize;
  declare embedFonts: boolean;
  /** The user can type in it. */
  declare input: boolean;
  declare password: boolean;
  declare wordWrap: boolean;
  declare background: boolean;
  declare backgroundColor: Color;
  declare border: boolean;
  declare borderColor: Color;

  private readonly settings: Pick<TextBox, Setting> = {
    autoSize: this.symbol.autoSize ?? 'none',
    embedFonts: this.symbol.embedFonts ?? false,
    input: this.symbol.input ?? false,
    password: this.symbol.password ?? false,
    wordWrap: this.symbol.wordWrap ?? false,
    background: this.symbol.border ?? false,
    backgroundColor: '#ffffff',
    border: this.symbol.border ?? false,
    borderColor: '#000000',
  };
  private frame = this.symbol.bounds;
  private laidOut: { layout: Layout; spans: readonly Span[]; width?: number } | undefined;
  private firstLine = 1;
  private shift = 0;

  // Each setting is a property whose setter has the field drawn again.
  static {
    for (const name of [...LAYOUT_SETTINGS, ...LOOK_SETTINGS]) {
      const movesText = LAYOUT_SETTINGS.some((setting) => setting === name);
      Object.defineProperty(this.prototype, name, {
        get(this: TextBox) {
          return this.settings[name];
        },
        set(this: TextBox, value: unknown) {
          if (value === this.settings[name]) return;
          this.movie.willChange(this);
          Object.assign(this.settings, { [name]: value });
          if (movesText) this.laidOut = undefined;
        },
      });
    }
  }

  /** The text. It is a new array after each change. */
  protected abstract get spans(): readonly Span[];
  /** The format of text that is yet to come. */
  protected abstract get newFormat(): FullFormat;

  override get symbol(): TextFieldSymbol {
    return this.placement.symbol as TextFieldSymbol;
  }

  // A field's position is that of its box's corner, and its size is the box's: the text is not scaled.

  override get _x(): number {
    return toTwip(this.box.left * (this._xscale / 100) + this.matrix.tx);
  }
  override set _x(value: Loose) {
    if (!isNumeric(value)) return;
    const offset = this._x - this.matrix.tx;
    this.matrix = { ...this.matrix, tx: toTwip(pixels(twips(Number(value))) - offset) };
  }

  override get _y(): number {
    return toTwip(this.box.top * (this._yscale / 100) + this.matrix.ty);
  }
  override set _y(value: Loose) {
    if (!isNumeric(value)) return;
    const offset = this._y - this.matrix.ty;
    this.matrix = { ...this.matrix, ty: toTwip(pixels(twips(Number(value))) - offset) };
  }

  override get _width(): number {
    return super._width;
  }
  override set _width(value: Loose) {
    if (isNumeric(value)) this.resize('right', this.box.left, Number(value));
  }

  override get _height(): number {
    return super._height;
  }
  override set _height(value: Loose) {
    if (isNumeric(value)) this.resize('bottom', this.box.top, Number(value));
  }

  get textWidth(): number {
    return Math.trunc(toTwip(pixels(this.layout.width) * this.squeeze));
  }

  get textHeight(): number {
    return Math.trunc(pixels(this.layout.height));
  }

  /** The first line that shows, from 1. */
  get scroll(): number {
    return this.firstLine > 1 ? Math.min(this.firstLine, this.maxscroll) : 1;
  }
  set scroll(line: number) {
    const { maxscroll } = this;
    this.movie.willChange(this);
    this.firstLine = Number.isFinite(line) ? Math.max(1, Math.min(Math.trunc(line), maxscroll)) : 1;
  }

  get maxscroll(): number {
    const { lines, height } = this.layout;
    const hidden = height - this.room[1];
    return lines.findIndex((line) => line.top >= hidden) + 1 || lines.length;
  }

  /** The last line that shows whole. */
  get bottomScroll(): number {
    const { lines } = this.layout;
    const edge = this.topLine.top + this.room[1];
    const firstCut = lines.findIndex((line) => bottomOf(line) > edge);
    return firstCut < 0 ? lines.length : Math.max(firstCut, 1);
  }

  /** How many pixels of each line are hidden on the left. */
  get hscroll(): number {
    return this.shift > 0 ? Math.min(this.shift, this.maxhscroll) : 0;
  }
  set hscroll(distance: number) {
    const { maxhscroll } = this;
    this.movie.willChange(this);
    this.shift = Math.max(0, Math.min(Math.trunc(distance) || 0, maxhscroll));
  }

  get maxhscroll(): number {
    if (this.wordWrap) return 0;
    const room = Math.max(this.room[0], 0);
    const forTyping = this.input ? room / 4 : 0;
    return Math.max(Math.trunc(pixels(this.layout.width + forTyping - room)), 0);
  }

  /** @internal The box, in its own coordinates. It fits itself to the text only when it is asked for. */
  get box(): Bounds {
    if (this.autoSize === 'none') return this.frame;
    const { layout, frame } = this;
    const bottom = toTwip(frame.top + pixels(layout.height) + 2 * GUTTER);
    if (this.wordWrap) return (this.frame = { ...frame, bottom });
    const width = toTwip(
      pixels(layout.width) * this.squeeze + 2 * GUTTER + (this.input ? CARET_ROOM : 0),
    );
    const share = { left: 0, center: 0.5, right: 1 }[this.autoSize];
    const left = toTwip(frame.left + toTwip(frame.right - frame.left - width) * share);
    return (this.frame = { left, top: frame.top, right: toTwip(left + width), bottom });
  }

  /** @internal */
  get layout(): Layout {
    const { spans, frame, laidOut, wordWrap } = this;
    const width =
      this.autoSize === 'none' || wordWrap
        ? twips((frame.right - frame.left) / this.squeeze - 2 * GUTTER)
        : undefined;
    if (laidOut?.spans === spans && laidOut.width === width) return laidOut.layout;
    const { input, password, fonts, newFormat: format } = this;
    const { swfVersion } = this.library;
    const layout = layOut(spans, { width, wordWrap, input, password, format, fonts, swfVersion });
    this.laidOut = { layout, spans, width };
    // What a player types is no fault of the movie's.
    if (!input) warnOfMissingLetters(this, layout);
    return layout;
  }

  /** @internal Device text is never stretched. This undoes what its clips' scales would do. */
  get squeeze(): number {
    if (this.embedFonts) return 1;
    const { a, d } = this.stageMatrix;
    return a > 0 && d > 0 && Math.abs(d / a - 1) > 1e-4 ? d / a : 1;
  }

  /** @internal Where the first line begins, scrolled out of sight or not. */
  get textOrigin(): Point {
    const { left, top } = this.box;
    return [left + GUTTER - this.hscroll, top + GUTTER - pixels(this.topLine.top)];
  }

  /** @internal The place in the text that is nearest to a point of its own. */
  indexAt(point: Point): number {
    const [line, x] = this.lineUnder(point);
    return indexNear(line, x);
  }

  /** @internal */
  letterAt(point: Point): Letter | undefined {
    const [line, x, y] = this.lineUnder(point);
    if (y > bottomOf(line)) return undefined;
    return line.letters.find((letter) => x >= letter.x && x < letter.x + letter.advance);
  }

  /** @internal All of its box is solid. */
  override covers(point: Point): boolean {
    // A turned field is hit anywhere in the upright box round it, as in Ruffle.
    const { stageMatrix } = this;
    return isWithin(this.boundsUnder(stageMatrix), applyInTwips(stageMatrix, point));
  }

  protected override get ownBounds(): Bounds {
    return this.box;
  }

  /** Scrolls no further than it must to show an offset along a line. */
  protected reveal(lineNumber: number, offset: number): void {
    if (lineNumber < this.scroll) this.scroll = lineNumber;
    while (lineNumber > Math.max(this.bottomScroll, this.scroll) && this.scroll < this.maxscroll) {
      this.scroll++;
    }
    const x = pixels(offset) * this.squeeze;
    this.hscroll = Math.min(Math.max(this.hscroll, Math.ceil(x - pixels(this.room[0]))), x);
  }

  protected scrollToStart(): void {
    [this.firstLine, this.shift] = [1, 0];
  }

  /** The width and height that text has, in twips. */
  private get room(): Point {
    const { left, top, right, bottom } = this.box;
    return [twips(right - left - 2 * GUTTER), twips(bottom - top - 2 * GUTTER)];
  }

  private get topLine(): Line {
    return this.layout.lines[this.scroll - 1] as Line;
  }

  private get fonts(): readonly Font[] {
    if (!this.embedFonts) return [];
    const { font } = this.symbol;
    return [...(font ? [font] : []), ...(this.library.definition.fonts ?? [])].filter(hasOutlines);
  }

  private lineUnder(point: Point): [line: Line, x: number, y: number] {
    const { textOrigin, layout } = this;
    const x = twips((point[0] - textOrigin[0]) / this.squeeze);
    const y = twips(point[1] - textOrigin[1]);
    return [layout.lines.findLast((line) => line.top <= y) ?? (layout.lines[0] as Line), x, y];
  }

  private resize(side: 'right' | 'bottom', from: number, length: number): void {
    this.movie.willChange(this);
    this.ownedByScript = true;
    this.frame = { ...this.frame, [side]: toTwip(from + pixels(twips(length))) };
  }
}
