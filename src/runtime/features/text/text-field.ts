import type { Color, Point } from '../../symbols/art';
import type { ColorTransform } from '../../symbols/color';
import type { Instance } from '../../timeline/instance';
import { remove } from '../../timeline/removal';
import { focus } from './focus';
import {
  type FullFormat,
  PLAIN,
  type Span,
  type TextFormat,
  commonFormat,
  joinSpans,
  sliceSpans,
  textOf,
  withFormat,
} from './format';
import { type StyleSheet, readHtml } from './html-reader';
import { writeHtml } from './html-writer';
import { type Line, lineAt, offsetIn } from './layout';
import type { Bounds } from '../../symbols/geometry';
import { lookOf, paintField } from './paint';
import type { TextFieldSymbol } from './symbols';
import { TextBox } from './text-box';
import type { TextFields } from './text-fields';
import { Binding } from './variables';

export type FieldEvent = 'onChanged' | 'onScroller';

/** `start` and `end` are `anchor` and `caret` in order. */
export interface TextSelection {
  readonly anchor: number;
  readonly caret: number;
  readonly start: number;
  readonly end: number;
}

/** Dynamic or input text, with the members of Flash's `TextField`. */
export class TextField extends TextBox {
  /** The user has changed its text. */
  declare onChanged?: (field: TextField) => void;
  /** `scroll`, `hscroll` or the limit of either has changed. */
  declare onScroller?: (field: TextField) => void;
  /** Makes `htmlText`, and the bound variable, markup. */
  html = this.symbol.html ?? false;
  /** Enter, `<br>` and `</p>` start a new line. */
  multiline = this.symbol.multiline ?? false;
  selectable = this.symbol.selectable ?? true;
  /** The most characters that the user can enter, or 0 for no limit. */
  maxChars = this.symbol.maxChars ?? 0;
  /** The characters that the user can enter, or empty for any. */
  restrict = this.symbol.restrict ?? '';
  /** White space in markup counts as it does in a browser. */
  condenseWhite = false;
  mouseWheelEnabled = true;
  /** @internal Set when it joins the movie. */
  declare fields: TextFields;

  private format = formatOf(this.symbol, this.library.swfVersion);
  private sheet: StyleSheet | undefined;
  /** Under a style sheet, the markup is kept as it was given. */
  private markup: string | undefined;
  private content = this.read(this.symbol.text ?? '', this.html);
  private binding: Binding | undefined;
  private range: readonly [anchor: number, caret: number] = [0, 0];

  override get isScriptable(): boolean {
    return true;
  }

  get text(): string {
    return textOf(this.spans);
  }
  /** New text is all in the format of `getNewTextFormat`. */
  set text(text: string) {
    if (text !== this.text) this.load(text, false);
    this.binding?.write(this.htmlText);
  }

  get htmlText(): string {
    return this.html || this.sheet ? (this.markup ?? writeHtml(this.spans)) : this.text;
  }
  set htmlText(markup: string) {
    if (markup !== this.htmlText) this.load(markup, this.html);
  }

  get textColor(): Color {
    return this.format.color;
  }
  set textColor(color: Color) {
    this.setTextFormat({ color });
    this.setNewTextFormat({ color });
  }

  get variable(): string | undefined {
    return this.binding?.path;
  }
  /** The field shows the variable if there is one, and else gives it the symbol's text. */
  set variable(path: string | undefined) {
    this.binding = undefined;
    this.load(this.symbol.text ?? '', this.html);
    this.bind(path);
  }

  /** While there is one, all text is read as markup. */
  get styleSheet(): StyleSheet | undefined {
    return this.sheet;
  }
  set styleSheet(sheet: StyleSheet | undefined) {
    this.sheet = sheet;
    if (!sheet) this.markup = undefined;
    if (this.markup !== undefined) this.load(this.markup, true);
  }

  /** Only the field that has the focus has a selection. */
  get selection(): TextSelection | undefined {
    if (this.movie.use(focus).target !== this) return undefined;
    const { length } = this.text;
    const [anchor, caret] = [Math.min(this.range[0], length), Math.min(this.range[1], length)];
    return { anchor, caret, start: Math.min(anchor, caret), end: Math.max(anchor, caret) };
  }

  select(anchor: number, caret = anchor): void {
    this.movie.willChange(this);
    this.range = [Math.max(anchor, 0), Math.max(caret, 0)];
  }

  /** What all the characters from `from` up to `to` have in common. */
  getTextFormat(from = 0, to = Infinity): TextFormat {
    return commonFormat(sliceSpans(this.spans, from, to));
  }

  setTextFormat(changes: TextFormat, from = 0, to = Infinity): void {
    const changed = sliceSpans(this.spans, from, to).map(({ text, format }) => ({
      text,
      format: withFormat(format, changes),
    }));
    if (changed.length > 0) this.splice(from, to, changed);
  }

  getNewTextFormat(): FullFormat {
    return this.format;
  }

  /** For text that is yet to be set or typed. */
  setNewTextFormat(changes: TextFormat): void {
    const isEmpty = this.spans.length === 0;
    this.format = withFormat(this.format, changes);
    if (isEmpty) this.splice(0, 0, []);
  }

  /** The new text takes the format of what follows it. */
  replaceText(from: number, to: number, text: string): void {
    if (to < from) return;
    const format = sliceSpans(this.spans, to)[0]?.format ?? this.format;
    this.splice(from, to, [{ text, format }]);
  }

  /** Leaves the caret after the new text. */
  replaceSel(text: string): void {
    const { start = 0, end = 0 } = this.selection ?? {};
    this.replaceText(start, end, text);
    this.select(start + text.length);
    this.binding?.write(this.htmlText);
  }

  /** Removes a field at depth 0 or above, where scripts put them. */
  removeTextField(): void {
    if (this.depth >= 0 && !this.removed) remove(this);
  }

  /** @internal */
  bind(path: string | undefined): void {
    const { _parent: clip, text } = this;
    if (!path || !clip) return;
    const binding = new Binding(path, () => this.fields.scripts.variable(clip, path));
    if (text && !binding.isSet) binding.write(text);
    this.binding = binding;
    this.refresh();
  }

  /** @internal Takes up any change to the bound variable. */
  refresh(): void {
    const news = this.removed ? undefined : this.binding?.news();
    if (news === undefined) return;
    if (this.html || this.sheet || news !== textOf(this.content)) this.load(news, this.html);
  }

  /** @internal */
  announce(event: FieldEvent): void {
    this.fields.scripts.announce(this, event);
  }

  /** @internal */
  revealCaret(): void {
    const { layout, selection } = this;
    if (!selection) return;
    const number = lineAt(layout, selection.caret);
    this.reveal(number + 1, offsetIn(layout.lines[number] as Line, selection.caret));
  }

  /** @internal */
  get showsCaret(): boolean {
    const { selection } = this;
    return (
      this.input &&
      selection !== undefined &&
      selection.start === selection.end &&
      this.fields.isCaretLit
    );
  }

  /** @internal The format of the link at a point of its own, if there is one. */
  linkAt(point: Point): FullFormat | undefined {
    const hasLinks = this.spans.some(({ format }) => format.url);
    const format = hasLinks ? this.letterAt(point)?.format : undefined;
    return format?.url ? format : undefined;
  }

  /** @internal */
  paint(context: CanvasRenderingContext2D, color: ColorTransform): void {
    paintField(context, this, color);
  }

  /** @internal */
  get look(): readonly unknown[] {
    return lookOf(this);
  }

  /** @internal The caret may stand outside the box. */
  get paintedBox(): Bounds | undefined {
    return this.showsCaret ? undefined : this.box;
  }

  /** @internal It hides buttons from the pointer, but has none of their events. */
  override takes(): boolean {
    return false;
  }

  /** @internal The hand shows over a link. */
  override member(name: string): unknown {
    if (name !== 'enabled' && name !== 'useHandCursor') return super.member(name);
    return this.linkAt(this.globalToLocal(this.movie.pointer.lastPoint)) !== undefined;
  }

  protected override pick(x: number, y: number): Instance | undefined {
    return this.covers([x, y]) && (this.selectable || this.linkAt([x, y])) ? this : undefined;
  }

  protected get spans(): readonly Span[] {
    if (this.binding?.isPrompt) this.refresh();
    return this.content;
  }

  protected get newFormat(): FullFormat {
    return this.format;
  }

  private load(source: string, isMarkup: boolean): void {
    this.movie.willChange(this);
    this.content = this.read(source, isMarkup || this.sheet !== undefined);
    this.markup = this.sheet && source;
    this.scrollToStart();
  }

  private read(source: string, isMarkup: boolean): readonly Span[] {
    const { format, multiline, condenseWhite, sheet: styleSheet } = this;
    const { swfVersion } = this.library;
    if (!isMarkup) return source ? [{ text: source, format }] : [];
    return readHtml(source, { format, multiline, condenseWhite, styleSheet, swfVersion });
  }

  private splice(from: number, to: number, middle: readonly Span[]): void {
    const { spans } = this;
    this.movie.willChange(this);
    this.content = joinSpans([...sliceSpans(spans, 0, from), ...middle, ...sliceSpans(spans, to)]);
  }
}

export function formatOf(symbol: TextFieldSymbol, swfVersion: number): FullFormat {
  const { font, size, leftMargin, rightMargin, leading, html } = symbol;
  // In an HTML field it is the markup that makes text bold, italic or aligned.
  const ignoresAlign = html && (swfVersion < 8 || symbol.text === undefined);
  return withFormat(PLAIN, {
    ...{ font: font?.name, size, leftMargin, rightMargin, leading },
    color: symbol.color?.slice(0, 7) as Color | undefined,
    indent: Math.round(symbol.indent ?? 0),
    align: ignoresAlign ? 'left' : symbol.align,
    bold: !html && font?.bold,
    italic: !html && font?.italic,
  });
}
