import { TWIPS_PER_PIXEL } from '../../symbols/matrix';
import { type Face, emsToTwips, faceFor, stepOf } from './faces';
import type { FullFormat, Span } from './format';
import type { Font } from './symbols';

// Every length here is in whole twips, because Flash's rounding decides where lines break.

export interface Letter {
  readonly character: string;
  /** Where it is in the text. */
  readonly index: number;
  readonly format: FullFormat;
  readonly face: Face;
  x: number;
  advance: number;
}

export interface Line {
  /** With the line break, if one ends it. */
  readonly letters: readonly Letter[];
  readonly bullet?: Letter;
  readonly format: FullFormat;
  readonly start: number;
  readonly top: number;
  readonly ascent: number;
  readonly descent: number;
  readonly leading: number;
  left: number;
  width: number;
}

export interface Layout {
  /** Never empty. */
  readonly lines: readonly Line[];
  readonly width: number;
  readonly height: number;
}

export interface LayoutOptions {
  /** The room for lines. Without it they are aligned with the longest. */
  readonly width?: number;
  readonly wordWrap: boolean;
  /** An empty last line counts, since the caret can go there. */
  readonly input: boolean;
  readonly password: boolean;
  /** For text with no characters. */
  readonly format: FullFormat;
  /** The embedded fonts, if they are to be used. */
  readonly fonts: readonly Font[];
  readonly swfVersion: number;
}

const BULLET_AT = 18;
const BULLET_INDENT = 36;
const TAB_EMS = 2.7;
const IDEOGRAPH = /[\u2e80-\ud7ff\uf900-\ufaff\uff00-\uffef]/;
const OPENING = /[\p{Ps}\p{Pi}]/u;
const CLOSING = /[\p{Pe}\p{Pf}!,.:;?、。！，．：；？ー]/u;

export function layOut(spans: readonly Span[], options: LayoutOptions): Layout {
  const letters = lettersOf(spans, options);
  const lines: Line[] = [];
  let next = 0;
  let top = 0;
  for (;;) {
    const before = letters[next - 1];
    const opensParagraph = !before || isBreak(before);
    const format = (letters[next] ?? before ?? options).format;
    const left = indentOf(format, opensParagraph) + (format.bullet ? twips(BULLET_INDENT) : 0);
    const room = options.wordWrap ? roomFor(format, left, options.width ?? 0) : Infinity;
    const taken = letters.slice(next, lineEnd(letters, next, room, options.swfVersion));

    const face = (taken[0] ?? before)?.face ?? faceFor(format, options.fonts);
    const start = before ? before.index + before.character.length : 0;
    const bullet = { character: '•', index: start, format, face, advance: 0 };
    const line: Line = {
      letters: taken,
      format,
      start,
      top,
      left,
      width: widthOf(taken, options.swfVersion >= 8 && format.align !== 'left'),
      leading: twips(format.leading),
      ...heightsOf(taken.length > 0 ? taken : [{ face, format }]),
      ...(format.bullet && opensParagraph && taken.length > 0
        ? { bullet: { ...bullet, x: indentOf(format, true) + twips(BULLET_AT) } }
        : {}),
    };
    lines.push(line);
    top = bottomOf(line) + line.leading;
    next += taken.length;
    if (next === letters.length && !endsInBreak(line)) break;
  }

  const width = options.width ?? lines.reduce((most, line) => Math.max(most, line.width), 0);
  for (const line of lines) align(line, width, endsInBreak(line) || line === lines.at(-1));
  return { lines, ...sizeOf(lines.filter((line) => options.input || line.letters.length > 0)) };
}

export function bottomOf({ top, ascent, descent }: Line): number {
  return top + ascent + descent;
}

/** The number of the line that a place in the text is on, from 0. */
export function lineAt({ lines }: Layout, index: number): number {
  return lines.findLastIndex((line) => line.start <= index);
}

/** How far along a line a place in the text is. */
export function offsetIn({ letters, left }: Line, index: number): number {
  const last = letters.at(-1);
  return (
    letters.find((letter) => letter.index >= index)?.x ?? (last ? last.x + last.advance : left)
  );
}

/** The place between two characters that is nearest to an offset along a line. */
export function indexNear({ letters, start }: Line, x: number): number {
  const after = letters.find((letter) => isBreak(letter) || x <= letter.x + letter.advance / 2);
  const last = letters.at(-1);
  return after?.index ?? (last ? last.index + last.character.length : start);
}

function lettersOf(spans: readonly Span[], { fonts, password }: LayoutOptions): Letter[] {
  const letters: Letter[] = [];
  let index = 0;
  for (const { text, format } of spans) {
    const face = faceFor(format, fonts);
    const characters = [...(password ? '*'.repeat(text.length) : text)];
    characters.forEach((character, at) => {
      const advance = character < ' ' ? 0 : stepOf(face, format, character, characters[at + 1]);
      letters.push({ character, index, format, face, x: 0, advance });
      index += character.length;
    });
  }
  return letters;
}

/** Sets letters side by side from `start`, and returns where the next line begins. */
function lineEnd(letters: Letter[], start: number, room: number, swfVersion: number): number {
  let x = 0;
  let lastChance = start;
  for (let at = start; at < letters.length; at++) {
    const letter = letters[at] as Letter;
    const before = at > start ? letters[at - 1] : undefined;
    letter.x = x;
    if (isBreak(letter)) return at + 1;
    if (letter.character === '\t') letter.advance = tabStopAfter(x, letter.format) - x;
    x += letter.advance;
    if (room === Infinity) continue;

    if (before && mayBreak(before, letter, swfVersion)) lastChance = at;
    // Spaces hang past the edge: any number of them from SWF 8, and one before.
    const reach = letter.character !== ' ' ? x : swfVersion >= 8 ? 0 : letter.x;
    if (reach <= room) continue;
    if (lastChance > start) return lastChance;
    // One word is too long. Older players gave up wrapping if hardly any of it fitted.
    if (swfVersion < 8 && at - start <= 1) room = Infinity;
    else return Math.max(at, start + 1);
  }
  return letters.length;
}

function mayBreak(before: Letter, letter: Letter, swfVersion: number): boolean {
  const [a, b] = [before.character, letter.character];
  if (swfVersion >= 8 && b === ' ') return false;
  if (' \t-'.includes(a) || (swfVersion < 8 && b === '-')) return true;
  if (IDEOGRAPH.test(a + b)) return !OPENING.test(a) && !CLOSING.test(b);
  return before.format !== letter.format;
}

function tabStopAfter(x: number, { tabStops, size }: FullFormat): number {
  if (tabStops.length > 0) return tabStops.map(twips).find((stop) => stop > x) ?? x;
  const step = Math.max(twips(size * TAB_EMS), 1);
  return (Math.floor(x / step) + 1) * step;
}

/** Moves a line's letters from its own start to their places in the field. */
function align(line: Line, width: number, endsParagraph: boolean): void {
  const { format, letters } = line;
  const spare = Math.max(roomFor(format, line.left, width) - line.width, 0);
  const how = format.bullet ? 'left' : format.align;
  if (how === 'center') line.left += Math.trunc(spare / 2);
  if (how === 'right') line.left += spare;

  const isStretched = how === 'justify' && !endsParagraph;
  const gaps = isStretched ? letters.slice(0, -1).filter((letter) => letter.character === ' ') : [];
  let shift = line.left;
  for (const letter of letters) {
    letter.x += shift;
    if (letter.character === ' ' && gaps.length > 0) shift += Math.trunc(spare / gaps.length);
  }
}

function indentOf(format: FullFormat, opensParagraph: boolean): number {
  const indent = opensParagraph ? format.indent : 0;
  return Math.max(twips(format.leftMargin + format.blockIndent + indent), 0);
}

function roomFor(format: FullFormat, left: number, width: number): number {
  return width - left - twips(format.rightMargin);
}

function widthOf(letters: readonly Letter[], trimmed: boolean): number {
  const last = letters.findLast((letter) => !trimmed || letter.character > ' ');
  return last ? last.x + last.advance : 0;
}

function heightsOf(
  letters: readonly Pick<Letter, 'face' | 'format'>[],
): Pick<Line, 'ascent' | 'descent'> {
  let [ascent, descent] = [0, 0];
  for (const { face, format } of letters) {
    ascent = Math.max(ascent, emsToTwips(face.ascent, format));
    descent = Math.max(descent, emsToTwips(face.descent, format));
  }
  return { ascent, descent };
}

function sizeOf(lines: readonly Line[]): Pick<Layout, 'width' | 'height'> {
  const [first] = lines;
  if (!first) return { width: 0, height: 0 };
  // Leading lies between lines, yet a lone line has it too.
  let [left, right, height] = [first.left, first.left, bottomOf(first) + first.leading];
  for (const line of lines) {
    left = Math.min(left, line.left);
    right = Math.max(right, line.left + line.width);
    if (line !== first) height = Math.max(height, bottomOf(line));
  }
  return { width: right - left, height };
}

function isBreak({ character }: Letter): boolean {
  return character === '\r' || character === '\n';
}

function endsInBreak({ letters }: Line): boolean {
  const last = letters.at(-1);
  return last !== undefined && isBreak(last);
}

/** Cut toward zero, but never by a rounding error. */
export function twips(pixels: number): number {
  return Math.trunc(pixels * TWIPS_PER_PIXEL + Math.sign(pixels) * 1e-6);
}

export function pixels(twips: number): number {
  return twips / TWIPS_PER_PIXEL;
}
