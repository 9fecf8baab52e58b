import { canvasPath } from '../../player/art-view';
import type { Color } from '../../symbols/art';
import { type ColorTransform, recolor } from '../../symbols/color';
import { apply, toTwip } from '../../symbols/matrix';
import { FALLBACK } from './faces';
import { glyphOf } from './glyphs';
import { type Letter, type Line, lineAt, offsetIn, pixels } from './layout';
import { EM, type Font } from './symbols';
import { GUTTER } from './text-box';
import type { TextField } from './text-field';

type Context = CanvasRenderingContext2D;
type Ink = (color: Color) => string;

/** Flash draws no device text that is turned or slanted by more than this. */
const MOST_SLANT = 0.006;

/** All that `paintField` goes by. */
export function lookOf(field: TextField): unknown[] {
  const { box, selection } = field;
  return [
    ...[field.layout, field.scroll, field.hscroll, box.left, box.top, box.right, box.bottom],
    ...[field.background, field.backgroundColor, field.border, field.borderColor],
    ...[selection?.start, selection?.end, field.showsCaret],
  ];
}

/** Draws a field on a canvas whose transform is already the field's own. */
export function paintField(context: Context, field: TextField, color: ColorTransform): void {
  const matrix = context.getTransform();
  const { a, b, c, d } = matrix;
  const isUpright = a > 0 && d > 0 && Math.max(Math.abs(b), Math.abs(c)) < MOST_SLANT;
  if (!field.embedFonts && !isUpright) return;
  const ink: Ink = (plain) => recolor(plain, color);
  if (field.background || field.border) paintBox(context, field, ink, matrix, isUpright);

  const { box, layout, textOrigin, selection } = field;
  const lines = layout.lines
    .slice(field.scroll - 1)
    .filter((line) => textOrigin[1] + pixels(line.top) <= box.bottom);
  const enterLayout = (): void => context.transform(field.squeeze, 0, 0, 1, ...textOrigin);
  context.save();
  context.beginPath();
  const width = Math.max(box.right - box.left - 2 * GUTTER, 0);
  context.rect(box.left + GUTTER, box.top, width, box.bottom - box.top);
  context.clip();
  enterLayout();
  const { start = 0, end = 0 } = selection ?? {};
  for (const line of lines) paintLine(context, line, ink, start, end);
  context.restore();

  // The caret may stand on the very edge, so it is not clipped.
  const caretLine = field.showsCaret ? layout.lines[lineAt(layout, start)] : undefined;
  if (!caretLine || !lines.includes(caretLine)) return;
  context.save();
  enterLayout();
  context.fillStyle = ink(caretLine.format.color);
  const height = pixels(caretLine.ascent + caretLine.descent);
  context.fillRect(pixels(offsetIn(caretLine, start)), pixels(caretLine.top), 1, height);
  context.restore();
}

/** The border is one pixel of the screen wide, and an upright box lies on whole pixels. */
function paintBox(
  context: Context,
  field: TextField,
  ink: Ink,
  matrix: DOMMatrix,
  isUpright: boolean,
): void {
  const { left, top, right, bottom } = field.box;
  const box = new Path2D();
  if (isUpright) {
    const { a, b, c, d, e, f } = matrix;
    const [x, y] = apply({ a, b, c, d, tx: e, ty: f }, [left, top]);
    const [width, height] = [(right - left) * a, (bottom - top) * d];
    // With embedded fonts, Flash leans toward the pixel before.
    const [start, length] = field.embedFonts
      ? [leaningPixel, leaningLength]
      : [evenPixel, evenPixel];
    box.rect(start(x), start(y), length(width), length(height));
  } else {
    const local = new Path2D();
    local.rect(left, top, right - left, bottom - top);
    box.addPath(local, matrix);
  }

  context.save();
  context.resetTransform();
  context.fillStyle = ink(field.backgroundColor);
  if (field.background) context.fill(box);
  context.translate(0.5, 0.5);
  Object.assign(context, { strokeStyle: ink(field.borderColor), lineWidth: 1, lineJoin: 'miter' });
  if (field.border) context.stroke(box);
  context.restore();
}

/** A half goes to the even one. */
function evenPixel(length: number): number {
  const exact = toTwip(length);
  return Math.abs(exact % 1) === 0.5 ? 2 * Math.round(exact / 2) : Math.round(exact);
}

function leaningPixel(place: number): number {
  return Math.trunc(toTwip(place + 0.1));
}

function leaningLength(length: number): number {
  return evenPixel(length - 0.35);
}

/** A level line is one pixel of the screen thick, and lies on whole pixels. */
function underline(context: Context, x: number, y: number, width: number): void {
  const { b, d, f } = context.getTransform();
  if (b !== 0) return context.fillRect(x, y, width, 1);
  context.fillRect(x, (leaningPixel(d * y + f) - f) / d, width, 1 / d);
}

/** Letters from `start` up to `end` are selected. */
function paintLine(context: Context, line: Line, ink: Ink, start: number, end: number): void {
  const baseline = pixels(line.top + line.ascent);
  const [from, to] = [offsetIn(line, start), offsetIn(line, end)];
  if (to > from) {
    context.fillStyle = '#000';
    const height = pixels(line.ascent + line.descent);
    context.fillRect(pixels(from), pixels(line.top), pixels(to - from), height);
  }

  let last: { letter: Letter; isSelected: boolean } | undefined;
  for (const letter of line.bullet ? [line.bullet, ...line.letters] : line.letters) {
    const { character, format, face } = letter;
    const isSelected = letter.index >= start && letter.index < end;
    if (format !== last?.letter.format || isSelected !== last.isSelected) {
      context.fillStyle = ink(isSelected ? '#ffffff' : format.color);
      if (typeof face.source === 'function') context.font = face.source(format.size);
      last = { letter, isSelected };
    }
    const x = pixels(letter.x);
    if (format.underline) {
      underline(context, x, baseline + pixels(line.descent) / 2, pixels(letter.advance));
    }
    if (character <= ' ' || format.size <= 0) continue;
    if (typeof face.source === 'function') context.fillText(character, x, baseline);
    else paintEmbedded(context, face.source, letter, baseline);
  }
}

function paintEmbedded(context: Context, font: Font, letter: Letter, y: number): void {
  const { character, format, advance } = letter;
  const [glyph, x, scale] = [glyphOf(font, character), pixels(letter.x), format.size / EM];
  if (!glyph) {
    if (!font.hasStandIns) return;
    context.font = `${font.bold ? 'bold ' : ''}${format.size}px Arial, ${FALLBACK}`;
    return context.fillText(character, x, y, pixels(advance));
  }
  context.save();
  context.transform(scale, 0, 0, scale, x, y);
  context.fill(canvasPath(glyph.path));
  context.restore();
}
