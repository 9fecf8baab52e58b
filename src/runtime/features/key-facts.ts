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

/** The other keys of a US keyboard: what each types, its place, and its code. */
const SIGN_KEYS: readonly (readonly [signs: string, place: string, code: number])[] = [
  ...[...')!@#$%^&*('].map((sign, digit) => [sign, `Digit${digit}`, 48 + digit] as const),
  [';:', 'Semicolon', 186],
  ['=+', 'Equal', 187],
  [',<', 'Comma', 188],
  ['-_', 'Minus', 189],
  ['.>', 'Period', 190],
  ['/?', 'Slash', 191],
  ['`~', 'Backquote', 192],
  ['[{', 'BracketLeft', 219],
  ['\\|', 'Backslash', 220],
  [']}', 'BracketRight', 221],
  ['\'"', 'Quote', 222],
];

/** `key` is a KeyboardEvent's: a printable ASCII character, or a name such as `ArrowLeft`. */
export function factsOf(key: string): KeyFacts {
  if (/^[a-z\d ]$/i.test(key)) {
    const capital = key.toUpperCase();
    const place = key === ' ' ? 'Space' : `${/\d/.test(key) ? 'Digit' : 'Key'}${capital}`;
    return { place, code: capital.charCodeAt(0), ascii: key.charCodeAt(0) };
  }
  const sign = SIGN_KEYS.find(([signs]) => [...signs].includes(key));
  if (sign) return { place: sign[1], code: sign[2], ascii: key.charCodeAt(0) };
  const named = Object.hasOwn(NAMED_KEYS, key) ? NAMED_KEYS[key] : undefined;
  if (!named) throw new Error(`"${key}" is not a key that can be pressed`);
  const [code, ascii] = named;
  return { place: /^(Shift|Control)$/.test(key) ? `${key}Left` : key, code, ascii };
}

export function canBePressed(key: string): boolean {
  try {
    factsOf(key);
    return true;
  } catch {
    return false;
  }
}

const FACES = new Map(
  Object.entries({
    ...{
      ' ': 'Space',
      Control: 'Ctrl',
      Escape: 'Esc',
      Backspace: '⌫',
      PageUp: 'PgUp',
      PageDown: 'PgDn',
    },
    ...{ ArrowLeft: '←', ArrowUp: '↑', ArrowDown: '↓', ArrowRight: '→' },
  }),
);

/** What is printed on a key. */
export function faceOf(key: string): string {
  return FACES.get(key) ?? (key.length === 1 ? key.toUpperCase() : key);
}
