import type { Viewport } from '../player/viewport';
import type { Key } from './keys';

const LOCKS = { CapsLock: 20, NumLock: 144, ScrollLock: 145 };
const CONTROL_CHARACTERS: Readonly<Record<string, number>> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  Delete: 127,
};
/** Flash's codes for `;`, `=`, `+` and `-`, by Firefox's own. */
const FIREFOX_SIGNS: Readonly<Record<number, number>> = { 59: 186, 61: 187, 171: 187, 173: 189 };

/**
 * Feeds the keyboard to a movie while the stage has the focus, or nothing on the page has, unless it is inert.
 * It returns a function that stops doing so.
 */
export function connectKeyboard({ frame }: Viewport, key: Key): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const isOurs = ({ target }: Event): boolean =>
    (target === document.body || frame.contains(target as Node)) && !frame.closest('[inert]');

  function down(event: KeyboardEvent): void {
    if (!isOurs(event) || event.isComposing) return;
    for (const [name, code] of Object.entries(LOCKS)) {
      key.toggled[event.getModifierState(name) ? 'add' : 'delete'](code);
    }
    const code = codeOf(event);
    const isTaken = key.down(code, characterOf(event));
    const isShortcut =
      event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+)$/.test(event.key);
    // A click on a score gives the keyboard to a read-only box, and the game must go on.
    const isTyping = !(event.target as Element).matches(`body, .stage-frame, [readonly]`);
    if (!isShortcut && (isTaken || (!isTyping && key.asked.has(code)))) {
      event.preventDefault();
    }
  }
  function up(event: KeyboardEvent): void {
    const code = codeOf(event);
    if (isOurs(event) || key.held.has(code)) key.up(code, characterOf(event));
  }

  frame.tabIndex = 0;
  addEventListener('keydown', down, { signal, capture: true });
  addEventListener('keyup', up, { signal, capture: true });
  // A key that is let go in another window would stay down for ever.
  addEventListener('blur', () => [...key.held].forEach((code) => key.up(code)), { signal });
  return () => listening.abort();
}

/** `keyCode` is deprecated, but it is the very numbering that Flash used. */
function codeOf({ key, keyCode }: KeyboardEvent): number {
  // Elsewhere 173 is the key that mutes, which types nothing.
  return (key.length === 1 ? FIREFOX_SIGNS[keyCode] : undefined) ?? keyCode;
}

function characterOf({ key }: KeyboardEvent): number {
  return key.length === 1 ? key.charCodeAt(0) : (CONTROL_CHARACTERS[key] ?? 0);
}
