import { element } from '../../player/dom';
import type { Viewport } from '../../player/viewport';
import { edit, pressIn, typeInto } from './editing';
import { areaOf } from './focus-view';
import type { TextField } from './text-field';

/** Under 16 pixels, iOS zooms in on the box. */
const STYLE =
  'width:100%;height:100%;opacity:0;padding:0;border:0;resize:none;font-size:16px;-webkit-user-select:text;user-select:text';
/** Where these go depends on how the field's lines break, which the box does not know. */
const KEYS_OF_LINES = /^(Arrow(Up|Down)|Page(Up|Down)|Home|End)$/;

/**
 * A real, unseen input over the field that has the focus, holding the same text. The browser edits
 * it, with its own keyboard, IME and clipboard, and each change is copied to the field.
 */
export class TypingBox {
  private readonly box: HTMLInputElement | HTMLTextAreaElement;
  /** Its own, so that it is no part of a form that the page may have round the movie. */
  private readonly form = element('form');
  private readonly kind: string;
  private isComposing = false;
  private isPlaced = false;
  /** The field's text and selection when the two were last alike. */
  private agreed = '';

  constructor(
    private readonly viewport: Viewport,
    private readonly field: TextField,
  ) {
    this.kind = kindOf(field);
    const attributes = {
      style: STYLE,
      tabindex: '-1',
      'aria-label': field.variable ?? field._name,
      autocomplete: 'off',
      autocapitalize: 'off',
      spellcheck: 'false',
    };
    this.box =
      this.kind === 'lines'
        ? element('textarea', attributes)
        : element('input', { ...attributes, type: this.kind });
    const target: HTMLElement = this.box;
    this.form.append(target);
    target.addEventListener('input', () => this.takeText());
    target.addEventListener('selectionchange', () => this.takeSelection());
    target.addEventListener('keydown', (event) => this.onKey(event));
    target.addEventListener('compositionstart', () => (this.isComposing = true));
    target.addEventListener('compositionend', () => {
      this.isComposing = false;
      this.takeText();
    });
  }

  get hasFocus(): boolean {
    return this.box.matches(':focus');
  }

  suits(field: TextField | undefined): boolean {
    return field === this.field && kindOf(field) === this.kind;
  }

  focus({ anew = false } = {}): void {
    if (anew) this.box.blur();
    this.box.focus({ preventScroll: true });
  }

  /** Takes up what the movie has done to the field. Returns whether there was anything. */
  follow(): boolean {
    const { box, field, viewport, text } = this;
    const { start = 0, end = 0, anchor = 0 } = field.selection ?? {};
    const state = `${anchor},${start},${end},${field.input},${text}`;
    if (state === this.agreed) return false;
    this.agreed = state;
    // Any change to the box would end what an IME has under way.
    if (this.isComposing) return true;
    box.readOnly = !field.input;
    if (box.value !== text) box.value = text;
    box.setSelectionRange(start, end, anchor > start ? 'backward' : 'forward');
    if (this.isPlaced) return true;
    this.isPlaced = true;
    viewport.cover(this.form, areaOf(field));
    // A movie may not take the keyboard from another part of the page.
    if (document.activeElement === document.body || viewport.frame.matches(':focus-within')) {
      this.focus();
    }
    return true;
  }

  selectWord(): void {
    const { field } = this;
    const words = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(field.text);
    const word = words.containing(Math.min(field.selection?.caret ?? 0, field.text.length - 1));
    if (word) field.movie.run(() => field.select(word.index, word.index + word.segment.length));
  }

  dispose(): void {
    // The movie keeps the keyboard.
    if (this.hasFocus) this.viewport.frame.focus({ preventScroll: true, focusVisible: false });
    this.form.remove();
  }

  /** The field's text as the box can hold it, character for character. */
  private get text(): string {
    return this.field.text.replace(/[\r\n]/g, this.kind === 'lines' ? '\n' : ' ');
  }

  private takeText(): void {
    const { field, box, text } = this;
    if (!field.selection) return;
    const [from, to, typed] = difference(text, box.value, box.selectionEnd ?? 0);
    // The field may refuse some of it, and the box must then lose it too.
    this.agreed = '';
    field.movie.run(() => {
      if (!typed) return from < to ? edit(field, from, to, '') : undefined;
      field.select(from, to);
      typeInto(field, typed);
    });
  }

  private takeSelection(): void {
    const { field, box } = this;
    const [start, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
    const { selection } = field;
    if (!selection || this.isComposing || (start === selection.start && end === selection.end))
      return;
    field.movie.run(() => {
      if (box.selectionDirection === 'backward') field.select(end, start);
      else field.select(start, end);
      field.revealCaret();
    });
  }

  private onKey(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, isComposing } = event;
    if (isComposing) return;
    this.takeSelection();
    // It would send the form.
    if (key === 'Enter' && this.kind !== 'lines') event.preventDefault();
    if (this.kind !== 'lines' || ctrlKey || metaKey || !KEYS_OF_LINES.test(key)) return;
    event.preventDefault();
    this.field.movie.run(() => pressIn(this.field, key, shiftKey));
  }
}

function kindOf({ password, multiline, input }: TextField): string {
  if (password) return 'password';
  return multiline || !input ? 'lines' : 'text';
}

/** The one replacement that turns `before` into `after`, given that the caret ends up behind it. */
function difference(before: string, after: string, caret: number): [number, number, string] {
  let tail = 0;
  const longestTail = Math.min(before.length, after.length - caret);
  while (tail < longestTail && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  let head = 0;
  const longestHead = Math.min(before.length, after.length) - tail;
  while (head < longestHead && before[head] === after[head]) head++;
  return [head, before.length - tail, after.slice(head, after.length - tail)];
}
