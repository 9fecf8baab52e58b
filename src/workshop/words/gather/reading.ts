/** A symbol's text as letters with styles, and how the readings of the same words become one phrase. */
import type { Phrase, Use } from '../catalog';
import { writeTags } from '../tags';

export interface Letter<Style> {
  readonly character: string;
  readonly style: Style;
}

export interface Reading<Kind extends Use = Use> {
  /** With no white space at either end. */
  readonly letters: readonly Letter<Kind['styles'][0]>[];
  readonly use: Omit<Kind, 'styles'>;
  /** Readings of the same words share a row only if they have the same of this. */
  readonly context?: string;
  /** What a translator should know. */
  readonly note?: string;
  /** About how many letters fit at full size. */
  readonly room?: number;
}

export function isBlank({ character }: { character: string }): boolean {
  return /\s/.test(character);
}

export function trimmed<Each extends { character: string }>(letters: readonly Each[]): Each[] {
  const isInk = (letter: Each): boolean => !isBlank(letter);
  return letters.slice(letters.findIndex(isInk), letters.findLastIndex(isInk) + 1);
}

export function wordsOf(letters: readonly { character: string }[]): string {
  return letters.map(({ character }) => character).join('');
}

export function commonest<Item>(items: readonly Item[]): Item {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}

/** A tag stands wherever any of the readings changes style, so a plain shadow follows its text. */
export function phraseOf(readings: readonly [Reading, ...Reading[]]): Phrase {
  const [{ letters }] = readings;
  const evened = readings.map((reading) => evenedOut<object>(reading.letters));
  const looks = letters.map((letter, at) =>
    isBlank(letter) ? '' : JSON.stringify(evened.map((styles) => styles[at])),
  );
  const inked = looks.filter(Boolean);
  const tags = [...new Set([commonest(inked), ...inked])];

  let before = '';
  const tagged = letters.map(({ character }, at) => {
    let after = at;
    while (!looks[after]) after++;
    const tag = looks[at] || looks[after] === before ? tags.indexOf(looks[after] ?? '') : 0;
    before = looks[at] || before;
    return { text: character, tag };
  });
  const uses = readings.map(({ use, letters: [first] }, index) => {
    const styles = evened[index] ?? [];
    const initial = isAlike(first?.style, styles[0]) ? undefined : first?.style;
    return { ...use, styles: tags.map((look) => styles[looks.indexOf(look)]), initial };
  });
  return { original: writeTags(tagged), uses: uses as unknown as Use[] };
}

/** Styles that change within a word are ornament, which no translator could place. An exponent is not. */
function evenedOut<Style extends { rise?: number }>(letters: readonly Letter<Style>[]): Style[] {
  const styles = letters.map(({ style }) => style);
  const shape = letters
    .map(({ character, style }) => (/\p{Cased}/u.test(character) && !style.rise ? 'a' : ' '))
    .join('');
  for (const { 0: word, index } of shape.matchAll(/a{3,}/g)) {
    const inWord = styles.slice(index, index + word.length);
    const keys = inWord.map((style) => JSON.stringify(style));
    styles.fill(inWord[keys.indexOf(commonest(keys))] as Style, index, index + word.length);
  }
  return styles;
}

function isAlike(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
