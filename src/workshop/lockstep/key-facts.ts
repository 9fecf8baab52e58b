/** One key, as the browser's events and as Flash tell of it. */
export interface KeyFacts {
  /** A KeyboardEvent's `code`. */
  readonly place: string;
  readonly code: number;
  readonly ascii: number;
}

export const NAMED_KEYS: Readonly<Record<string, readonly [code: number, ascii: number]>> = {
  Backspace: [8, 8],
  Tab: [9, 9],
  Enter: [13, 13],
  Shift: [16, 0],
  Control: [17, 0],
  Escape: [27, 27],
  PageUp: [33, 0],
  PageDown: [34, 0],
  End: [35, 0],
  Home: [36, 0],
  ArrowLeft: [37, 0],
  ArrowUp: [38, 0],
  ArrowRight: [39, 0],
  ArrowDown: [40, 0],
  Insert: [45, 0],
  Delete: [46, 127],
};

/** `key` is a KeyboardEvent's: a letter, a digit, a space, or a name such as `ArrowLeft`. */
export function factsOf(key: string): KeyFacts {
  if (/^[a-z\d ]$/i.test(key)) {
    const capital = key.toUpperCase();
    const place = key === ' ' ? 'Space' : `${/\d/.test(key) ? 'Digit' : 'Key'}${capital}`;
    return { place, code: capital.charCodeAt(0), ascii: key.charCodeAt(0) };
  }
  const named = Object.hasOwn(NAMED_KEYS, key) ? NAMED_KEYS[key] : undefined;
  if (!named) throw new Error(`"${key}" is not a key that can be pressed`);
  const [code, ascii] = named;
  return { place: /^(Shift|Control)$/.test(key) ? `${key}Left` : key, code, ascii };
}
