import { KEY_PRESS_NAMES } from '../../runtime/features/keys';
import { NAMED_KEYS } from '../../runtime/features/key-facts';

/** The key that has one of Flash's codes, if the explorer presses it. Tab is left to the page. */
export function keyOfCode(code: number): string | undefined {
  const character = String.fromCharCode(code);
  if (/^[A-Z\d ]$/.test(character)) return character.toLowerCase();
  return Object.keys(NAMED_KEYS).find((key) => key !== 'Tab' && NAMED_KEYS[key]?.[0] === code);
}

/** The key that a handler such as `keyPress <Left>` waits for. */
export function keyOfPress(event: string): string | undefined {
  const [, name = ''] = /^keyPress (.+)$/.exec(event) ?? [];
  if (/^[a-z\d]$/i.test(name)) return name;
  const [code] = [...KEY_PRESS_NAMES].find(([, known]) => known === name) ?? [];
  return code === undefined ? undefined : keyOfCode(code);
}
