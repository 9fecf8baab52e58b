import { byId } from '../../../runtime/player/dom';
import { canBePressed } from '../../../runtime/features/key-facts';
import type { Input } from '../../../workshop/lockstep/lockstep';
import { keyOfCode } from '../../../workshop/plays/key-names';
import { PAD_KEYS, keyPad, padKey } from '../../pair/key-pad';

const ALWAYS = ['Backspace', 'Enter'];
const EDITING = /^(Enter|Backspace|Delete|Home|End|Arrow\w+)$/;

/** Keys for a phone: the arrows, those that the movie asks about, and a box to type in. */
export class ScreenKeys {
  private readonly toggle = byId('show-keys');
  private readonly box = byId('typing', HTMLInputElement);
  private readonly others = byId('other-keys');
  private readonly shown = new Set<string>();
  private typed = '';

  constructor(private readonly give: (input: Input) => void) {
    const { box, toggle } = this;
    byId('keys').prepend(keyPad(give));
    toggle.addEventListener('click', () => {
      const isOpen = toggle.ariaExpanded !== 'true';
      toggle.ariaExpanded = String(isOpen);
      byId('keys').hidden = !isOpen;
      if (isOpen) byId('pair').scrollIntoView();
    });
    box.addEventListener('input', () => this.passOnEdit());
    const clear = (): string => (box.value = this.typed = '');
    box.addEventListener('keydown', ({ key, isComposing }) => {
      const isForBox = isComposing || (key === 'Backspace' && box.value !== '');
      if (isForBox || !EDITING.test(key)) return;
      this.tap(key);
      // The movie's caret has moved, so the box no longer shows what lies before it.
      clear();
    });
    box.addEventListener('blur', clear);
    this.reset();
  }

  /** For another movie. */
  reset(): void {
    this.others.replaceChildren();
    this.shown.clear();
    ALWAYS.forEach((key) => this.add(key));
  }

  /** Adds the keys that have these of Flash's codes. */
  offer(codes: readonly number[]): void {
    for (const key of codes.flatMap((code) => keyOfCode(code) ?? [])) this.add(key);
  }

  private add(key: string): void {
    if (this.shown.has(key) || PAD_KEYS.includes(key)) return;
    this.shown.add(key);
    const pad = padKey(key, this.give);
    pad.ariaLabel = key;
    this.others.append(pad);
  }

  /** A phone's keyboard names no keys, and may rewrite a whole word. Only the text tells. */
  private passOnEdit(): void {
    const [before, now] = [this.typed, [...this.box.value].filter(canBePressed).join('')];
    let kept = 0;
    while (kept < before.length && before[kept] === now[kept]) kept++;
    for (let at = kept; at < before.length; at++) this.tap('Backspace');
    for (const character of now.slice(kept)) this.tap(character);
    this.typed = now;
  }

  private tap(key: string): void {
    this.give({ keyDown: key });
    this.give({ keyUp: key });
  }
}
