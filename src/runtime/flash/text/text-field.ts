import { type Line, bottomOf, lineAt, pixels } from '../../features/text/layout';
import type { TextFieldSymbol } from '../../features/text/symbols';
import { GUTTER } from '../../features/text/text-box';
import type { TextField as Field } from '../../features/text/text-field';
import { textFields as fields } from '../../features/text/text-fields';
import { toTwip } from '../../symbols/matrix';
import type { Feature } from '../../timeline/feature';
import * as api from '../api';
import { BLANK_SYMBOL } from '../display/display-object';
import { InteractiveObject } from '../display/interactive-object';
import { colorWith, rgbOf } from '../engine/conversions';
import { engineOf } from '../engine/engine';
import { PEER, peerAt } from '../engine/peer';
import { oneOf, outOfBounds } from '../engine/refusals';
import { dispatch, hears } from '../events/dispatch';
import { Event } from '../events/event';
import { TextEvent } from '../events/text-events';
import { Rectangle } from '../geom/rectangle';
import {
  type ScriptFunction,
  type int,
  type uint,
  defineClass,
  required,
  running,
  NULL,
} from '../language';
import { STYLES, type StyleSheet } from './style-sheet';
import { type TextFormat, formatObject, styleIn } from './text-format';

const BLANK_FIELD: TextFieldSymbol = {
  kind: 'textField',
  name: 'text field',
  bounds: { left: 0, top: 0, right: 100, bottom: 100 },
};
/** The field takes the empty text to allow any character. */
const NOTHING_ALLOWED = '^\0-\uffff';
const EVENT_LINK = /^event:/i;

/** Plays symbols of the kind `textField`, each as a `TextField`. */
export const textFields: Feature = {
  start(movie) {
    const [player, all] = [engineOf(movie), movie.use(fields)];
    if (!player) return {};
    const send = (field: Field, event: Event): void =>
      movie.queue.push(
        movie.functionEntry(() => player.run(() => dispatch(peerAt(field).object, event))),
      );
    player.plainClasses.textField = TextField;
    all.scripts = {
      movesFocus: true,
      variable: () => undefined,
      isHeard: (field) => hears(peerAt(field).object, Event.SCROLL),
      announce: (field, event) =>
        send(
          field,
          event === 'onChanged' ? new Event(Event.CHANGE, true) : new Event(Event.SCROLL),
        ),
      follow(url, field) {
        if (EVENT_LINK.test(url))
          send(field, new TextEvent(TextEvent.LINK, true, false, url.replace(EVENT_LINK, '')));
        return EVENT_LINK.test(url);
      },
      allows(field, text) {
        let isAllowed = true;
        player.run(
          () =>
            (isAllowed = dispatch(
              peerAt(field).object,
              new TextEvent(TextEvent.TEXT_INPUT, true, true, text),
            )),
        );
        return isAllowed;
      },
    };
    // No field is ever removed for good, so only those that are listened to are watched.
    return { begun: (instance) => all.removed(instance) };
  },
};

export class TextLineMetrics {
  static {
    defineClass(this, api.TextLineMetrics);
  }

  constructor(
    public x: number,
    public width: number,
    public height: number,
    public ascent: number,
    public descent: number,
    public leading: number,
  ) {}
}

export class TextField extends InteractiveObject {
  static {
    defineClass(this, api.TextField);
  }

  /** @internal */
  static override get [BLANK_SYMBOL](): TextFieldSymbol {
    running.movie.use(textFields);
    return BLANK_FIELD;
  }

  readonly #field = this[PEER].instance as Field;
  #sheet: StyleSheet | null = null;
  /** What changes only how Flash smoothed letters. */
  readonly #smoothing = {
    antiAliasType: 'normal',
    gridFitType: 'pixel',
    sharpness: 0,
    thickness: 0,
  };
  #alwaysShowsSelection = false;

  constructor() {
    super();
    this.#field.html = true;
  }

  /** Every line break reads back as `\r`. */
  get text(): string {
    return this.#field.text.replaceAll('\n', '\r');
  }
  set text(text: string) {
    this.#field.text = withReturns(required(text, 'text'));
  }

  get htmlText(): string {
    return this.#field.htmlText;
  }
  set htmlText(markup: string) {
    this.#field.htmlText = required(markup, 'text');
  }

  get length(): int {
    return this.#field.text.length;
  }

  get type(): string {
    return this.#field.input ? 'input' : 'dynamic';
  }
  set type(type: string) {
    this.#field.input = oneOf(['input', 'dynamic'], type?.toLowerCase(), 'type') === 'input';
  }

  get autoSize(): string {
    return this.#field.autoSize;
  }
  set autoSize(side: string) {
    this.#field.autoSize = oneOf(['none', 'left', 'center', 'right'], side, 'autoSize');
  }

  get textColor(): uint {
    return rgbOf(this.#field.textColor);
  }
  set textColor(rgb: uint) {
    this.#field.textColor = colorWith(rgb);
  }

  get backgroundColor(): uint {
    return rgbOf(this.#field.backgroundColor);
  }
  set backgroundColor(rgb: uint) {
    this.#field.backgroundColor = colorWith(rgb);
  }

  get borderColor(): uint {
    return rgbOf(this.#field.borderColor);
  }
  set borderColor(rgb: uint) {
    this.#field.borderColor = colorWith(rgb);
  }

  get background(): boolean {
    return this.#field.background;
  }
  set background(isOn: boolean) {
    this.#field.background = isOn;
  }

  get border(): boolean {
    return this.#field.border;
  }
  set border(isOn: boolean) {
    this.#field.border = isOn;
  }

  get condenseWhite(): boolean {
    return this.#field.condenseWhite;
  }
  set condenseWhite(isOn: boolean) {
    this.#field.condenseWhite = isOn;
  }

  get displayAsPassword(): boolean {
    return this.#field.password;
  }
  set displayAsPassword(isOn: boolean) {
    this.#field.password = isOn;
  }

  get embedFonts(): boolean {
    return this.#field.embedFonts;
  }
  set embedFonts(isOn: boolean) {
    this.#field.embedFonts = isOn;
  }

  get mouseWheelEnabled(): boolean {
    return this.#field.mouseWheelEnabled;
  }
  set mouseWheelEnabled(isOn: boolean) {
    this.#field.mouseWheelEnabled = isOn;
  }

  get multiline(): boolean {
    return this.#field.multiline;
  }
  set multiline(isOn: boolean) {
    this.#field.multiline = isOn;
  }

  get wordWrap(): boolean {
    return this.#field.wordWrap;
  }
  set wordWrap(isOn: boolean) {
    this.#field.wordWrap = isOn;
  }

  get selectable(): boolean {
    return this.#field.selectable;
  }
  set selectable(selectable: boolean) {
    this.#field.selectable = selectable;
  }

  get maxChars(): int {
    return this.#field.maxChars;
  }
  set maxChars(most: int) {
    this.#field.maxChars = most;
  }

  /** Null allows any character, and the empty text none. */
  get restrict(): string {
    const { restrict } = this.#field;
    return restrict === NOTHING_ALLOWED ? '' : restrict || NULL;
  }
  set restrict(allowed: string | null) {
    this.#field.restrict = allowed === '' ? NOTHING_ALLOWED : (allowed ?? '');
  }

  get defaultTextFormat(): TextFormat {
    return formatObject(this.#field.getNewTextFormat());
  }
  set defaultTextFormat(format: TextFormat) {
    this.#field.setNewTextFormat(styleIn(required(format, 'format')));
  }

  get styleSheet(): StyleSheet | null {
    return this.#sheet;
  }
  set styleSheet(sheet: StyleSheet | null) {
    this.#sheet = sheet;
    this.#field.styleSheet = sheet?.[STYLES];
  }

  get textWidth(): number {
    return toTwip(pixels(this.#field.layout.width) * this.#field.squeeze);
  }

  get textHeight(): number {
    return pixels(this.#field.layout.height);
  }

  get numLines(): int {
    return this.#field.layout.lines.length;
  }

  get scrollV(): int {
    return this.#field.scroll;
  }
  set scrollV(line: int) {
    this.#field.scroll = line;
  }

  get maxScrollV(): int {
    return this.#field.maxscroll;
  }

  get bottomScrollV(): int {
    return this.#field.bottomScroll;
  }

  get scrollH(): int {
    return this.#field.hscroll;
  }
  set scrollH(distance: int) {
    this.#field.hscroll = distance;
  }

  get maxScrollH(): int {
    return this.#field.maxhscroll;
  }

  get caretIndex(): int {
    return this.#field.selection?.caret ?? 0;
  }

  get selectionBeginIndex(): int {
    return this.#field.selection?.start ?? 0;
  }

  get selectionEndIndex(): int {
    return this.#field.selection?.end ?? 0;
  }

  get selectedText(): string {
    const { start = 0, end = 0 } = this.#field.selection ?? {};
    return withReturns(this.#field.text.slice(start, end));
  }

  /** @gap is kept, and only the field that has the focus has a selection */
  get alwaysShowSelection(): boolean {
    return this.#alwaysShowsSelection;
  }
  set alwaysShowSelection(shows: boolean) {
    this.#alwaysShowsSelection = shows;
  }

  /** @gap is kept, and letters are smoothed as the browser does it */
  get antiAliasType(): string {
    return this.#smoothing.antiAliasType;
  }
  set antiAliasType(value: string) {
    this.#smoothing.antiAliasType = value;
  }

  /** @gap is kept, and letters are smoothed as the browser does it */
  get gridFitType(): string {
    return this.#smoothing.gridFitType;
  }
  set gridFitType(value: string) {
    this.#smoothing.gridFitType = value;
  }

  /** @gap is kept, and letters are smoothed as the browser does it */
  get sharpness(): number {
    return this.#smoothing.sharpness;
  }
  set sharpness(value: number) {
    this.#smoothing.sharpness = value;
  }

  /** @gap is kept, and letters are smoothed as the browser does it */
  get thickness(): number {
    return this.#smoothing.thickness;
  }
  set thickness(value: number) {
    this.#smoothing.thickness = value;
  }

  appendText(text: string): void {
    const { length } = this.#field.text;
    this.#field.replaceText(length, length, withReturns(required(text, 'text')));
  }

  replaceText(beginIndex: int, endIndex: int, text: string): void {
    this.#field.replaceText(
      Math.max(0, beginIndex),
      endIndex,
      withReturns(required(text, 'newText')),
    );
  }

  replaceSelectedText(text: string): void {
    this.#field.replaceSel(withReturns(required(text, 'value')));
  }

  setSelection(beginIndex: int, endIndex: int): void {
    this.#field.select(beginIndex, endIndex);
  }

  getTextFormat(beginIndex: int = -1, endIndex: int = -1): TextFormat {
    return formatObject(this.#field.getTextFormat(...this.#range(beginIndex, endIndex)));
  }

  setTextFormat(format: TextFormat, beginIndex: int = -1, endIndex: int = -1): void {
    this.#field.setTextFormat(
      styleIn(required(format, 'format')),
      ...this.#range(beginIndex, endIndex),
    );
  }

  getLineMetrics(lineIndex: int): TextLineMetrics {
    const { left, width, ascent, descent, leading } = this.#line(lineIndex);
    const sizes = [width, ascent + descent + leading, ascent, descent, leading].map(pixels);
    return new TextLineMetrics(
      pixels(left) + GUTTER,
      ...(sizes as [number, number, number, number, number]),
    );
  }

  getLineOffset(lineIndex: int): int {
    return this.#line(lineIndex).start;
  }

  getLineLength(lineIndex: int): int {
    return this.#lineText(lineIndex).length;
  }

  getLineText(lineIndex: int): string {
    return this.#lineText(lineIndex);
  }

  getLineIndexOfChar(charIndex: int): int {
    const { layout, text } = this.#field;
    return charIndex < 0 || charIndex >= text.length ? -1 : lineAt(layout, charIndex);
  }

  getLineIndexAtPoint(x: number, y: number): int {
    const { layout, textOrigin, box } = this.#field;
    if (x < box.left || x > box.right) return -1;
    const down = y - textOrigin[1];
    return layout.lines.findIndex(
      (line) => down >= pixels(line.top) && down < pixels(bottomOf(line) + line.leading),
    );
  }

  getCharIndexAtPoint(x: number, y: number): int {
    const { box } = this.#field;
    return this.#field.letterAt([x + box.left, y + box.top])?.index ?? -1;
  }

  getCharBoundaries(charIndex: int): Rectangle | null {
    const { layout } = this.#field;
    const line = layout.lines[lineAt(layout, charIndex)];
    const letter = line?.letters.find(({ index, advance }) => index === charIndex && advance > 0);
    if (!line || !letter) return null;
    return new Rectangle(
      pixels(letter.x) + GUTTER,
      pixels(line.top) + GUTTER,
      pixels(letter.advance),
      pixels(line.ascent + line.descent),
    );
  }

  override addEventListener(
    type: string,
    listener: ScriptFunction,
    useCapture: boolean = false,
    priority: int = 0,
    useWeakReference: boolean = false,
  ): void {
    if (type === Event.SCROLL && !hears(this, type)) this.#field.fields.created(this.#field);
    super.addEventListener(type, listener, useCapture, priority, useWeakReference);
  }

  #line(index: number): Line {
    const line = this.#field.layout.lines[index];
    if (line) return line;
    throw outOfBounds();
  }

  #lineText(index: number): string {
    const { layout, text } = this.#field;
    return withReturns(text.slice(this.#line(index).start, layout.lines[index + 1]?.start));
  }

  /** With no start it is all the text, and with no end one character. */
  #range(start: number, end: number): [number, number] {
    const { length } = this.#field.text;
    const range: [number, number] =
      start < 0 ? [0, end < 0 ? length : end] : [start, end < 0 ? start + 1 : end];
    if (range[0] > length || end > length) throw outOfBounds();
    return range;
  }
}

function withReturns(text: string): string {
  return text.replaceAll('\n', '\r');
}
