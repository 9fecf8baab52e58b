import type { BasePlayer } from '../../player/base-player';
import type { Extension } from '../../player/extension';
import type { Point } from '../../symbols/art';
import { type Span, scoreOf } from '../../symbols/score';
import type { ButtonEvent, ClipSymbol } from '../../symbols/symbol';
import type { Clip } from '../../timeline/clip';
import type { Feature, MouseEventName, Plugin } from '../../timeline/feature';
import type { Instance } from '../../timeline/instance';
import type { Movie } from '../../timeline/movie';
import { links } from '../links';
import { pressIn, typeInto } from './editing';
import { showFields } from './fields-view';
import { type Focus, focus, isField } from './focus';
import type { TextFieldSymbol } from './symbols';
import { type FieldEvent, TextField } from './text-field';
import { type Variable, clipVariable } from './variables';

/** How fields reach a movie's scripts. ActionScript has its own ways of doing each. */
export interface FieldScripts {
  /** They move the focus at a press, and then call `placeCaret`. */
  readonly movesFocus?: boolean;
  begin?(field: TextField): void;
  variable(clip: Clip, path: string): Variable | undefined;
  /** Whether anything would hear of a field's event. */
  isHeard(field: TextField, event: FieldEvent): boolean;
  announce(field: TextField, event: FieldEvent): void;
  /** Whether what the user has typed may go in. */
  allows?(field: TextField, text: string): boolean;
  /** Returns whether a link was for the scripts. */
  follow?(url: string, field: TextField): boolean;
}

/** The symbol of every field that a script makes. */
const BLANK_FIELD: TextFieldSymbol = {
  kind: 'textField',
  name: 'text field',
  bounds: { left: 0, top: 0, right: 0, bottom: 0 },
};

const fieldSpans = new WeakMap<ClipSymbol, readonly Span[]>();

function fieldSpansOf(symbol: ClipSymbol): readonly Span[] {
  let spans = fieldSpans.get(symbol);
  if (!spans) {
    spans = scoreOf(symbol).spans.filter(({ placement }) => placement.symbol.kind === 'textField');
    fieldSpans.set(symbol, spans);
  }
  return spans;
}

/** Plays symbols of the kind `textField`. */
export const textFields: Feature<TextFields> = { start: (movie) => new TextFields(movie) };

/** Makes an empty dynamic field, in place of whatever is at that depth. */
export function createTextField(
  parent: Clip,
  name: string,
  depth: number,
  x: number,
  y: number,
  width: number,
  height: number,
): TextField | undefined {
  parent.movie.use(textFields);
  return parent.addScripted<TextField>({ symbol: BLANK_FIELD, name }, depth, {}, (field) => {
    Object.assign(field, { _x: x, _y: y, _width: Math.abs(width), _height: Math.abs(height) });
  });
}

/** As `clip.child(name)`, when the child is a text field. */
export function textField(parent: Clip, name: string): TextField | undefined {
  const child = parent.child(name);
  return isField(child) ? child : undefined;
}

/** A movie's text fields, and what its user does to them. None of it needs a page. */
export class TextFields implements Plugin {
  /** A link has been clicked. By default a player opens web addresses in a new tab. */
  onLink: ((url: string, field: TextField) => void) | undefined;
  /** @internal */
  readonly kinds = { textField: TextField };
  /** @internal */
  scripts: FieldScripts = {
    variable: clipVariable,
    isHeard: (field, event) => field[event] !== undefined,
    announce: (field, event) => this.movie.queueHandler(field, event, field),
  };
  /** @internal A player makes it blink. */
  isCaretLit = true;
  /** @internal As in Flash, and not in Ruffle. */
  passesThroughFields = true;

  private readonly focus: Focus;
  /** Each live field, with how it was scrolled when its listeners last heard. */
  private readonly live = new Map<TextField, string>();
  private pressed: { field: TextField; url?: string } | undefined;
  private isPressDue = false;
  /** The latest press took the focus from a field. */
  private hasLostFocus = false;

  constructor(private readonly movie: Movie) {
    this.focus = movie.use(focus);
    // It must be there in time to see the click.
    movie.use(links);
  }

  get focused(): TextField | undefined {
    const { target } = this.focus;
    return isField(target) ? target : undefined;
  }

  /** Types or pastes into the field that has the focus. */
  type(text: string): void {
    const field = this.focused;
    if (field) this.movie.run(() => typeInto(field, text));
  }

  /** Presses `Backspace`, `Delete`, `Enter`, `Tab`, an arrow, `Home`, `End`, `PageUp` or `PageDown`. */
  press(key: string, { shift = false } = {}): void {
    const field = this.focused;
    if (key === 'Tab') this.focus.tab(shift);
    else if (field) this.movie.run(() => pressIn(field, key, shift));
    else if (key === 'Enter') this.focus.activate();
  }

  /** Turns the wheel over the field under the pointer. Returns whether that scrolled it. */
  wheel(linesDown: number): boolean {
    const field = this.underPointer;
    if (!field?.mouseWheelEnabled) return false;
    const before = field.scroll;
    this.movie.run(() => (field.scroll += linesDown));
    return field.scroll !== before;
  }

  private get underPointer(): TextField | undefined {
    const { point } = this.movie.pointer;
    const target = point && this.movie.top.targetAt(...point);
    return isField(target) ? target : undefined;
  }

  /** @internal */
  created(instance: Instance): void {
    if (!isField(instance)) return;
    instance.fields = this;
    this.live.set(instance, '1,1,0,0');
  }

  /** @internal */
  begun(instance: Instance): void {
    if (!isField(instance)) return;
    this.scripts.begin?.(instance);
    instance.bind(instance.symbol.variable);
  }

  /** @internal A field that a goto passes over still gives its variable a first value. */
  enteredFrame(clip: Clip, _: unknown, from: number): void {
    const to = clip._currentframe;
    if (to <= from + 1 || !this.passesThroughFields) return;
    for (const { first, last, placement } of fieldSpansOf(clip.symbol)) {
      const { variable: path, text, html } = placement.symbol as TextFieldSymbol;
      if (first <= from || last >= to || !path || !text || html) continue;
      const variable = this.scripts.variable(clip, path);
      if (variable && !variable.read()) variable.write(text);
    }
  }

  /** @internal */
  removed(instance: Instance): void {
    if (isField(instance)) this.live.delete(instance);
  }

  /** @internal */
  settled(): void {
    for (const [field, before] of this.live) {
      field.refresh();
      // Finding out takes a layout, which a field that nobody sees or hears can do without.
      if (!this.scripts.isHeard(field, 'onScroller')) continue;
      const now = [field.scroll, field.maxscroll, field.hscroll, field.maxhscroll].join();
      this.live.set(field, now);
      if (now !== before) field.announce('onScroller');
    }
  }

  /** @internal */
  pointed(event: MouseEventName): void {
    this.isPressDue = event === 'mouseDown';
    if (this.isPressDue || !this.pressed) return;
    const { field, url } = this.pressed;
    const point = this.pointIn(field);
    if (event === 'mouseMove' && field.selection) {
      field.select(field.selection.anchor, field.indexAt(point));
      field.revealCaret();
    }
    if (event !== 'mouseUp') return;
    this.pressed = undefined;
    if (url === undefined || field.removed || url !== field.linkAt(point)?.url) return;
    if (this.scripts.follow?.(url, field)) return;
    if (this.onLink) this.onLink(url, field);
    else this.movie.use(links).open(url);
  }

  /** @internal A press moves the focus after the `mouseDown` scripts, and before a button hears of it. */
  aiming(): void {
    if (!this.isPressDue) return;
    this.isPressDue = false;
    this.pressAt(this.underPointer);
  }

  /** @internal The focus takes the pointer away with it, once the button has heard of the press. */
  buttonEvent(_: Instance, event: ButtonEvent): void {
    if (event !== 'press' || !this.hasLostFocus) return;
    this.hasLostFocus = false;
    this.movie.pointer.rollTo(undefined);
  }

  /** @internal */
  extend(player: BasePlayer): Extension {
    return player.isInteractive ? showFields(player, this) : {};
  }

  /** @internal */
  placeCaret(field: TextField): void {
    field.select(field.indexAt(this.pointIn(field)));
  }

  private pressAt(field: TextField | undefined): void {
    this.pressed = field && { field, url: field.linkAt(this.pointIn(field))?.url };
    if (this.scripts.movesFocus) return;
    const { focused } = this;
    this.hasLostFocus = !field?.selectable && Boolean(focused?.selectable || focused?.input);
    if (this.hasLostFocus) this.focus.move(undefined);
    if (!field?.selectable) return;
    this.focus.move(field);
    this.placeCaret(field);
  }

  private pointIn(field: TextField): Point {
    return field.globalToLocal(this.movie.pointer.lastPoint);
  }
}
