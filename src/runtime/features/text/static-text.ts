import { type Art, type Point, type Segment, text } from '../../symbols/art';
import type { Feature } from '../../timeline/feature';
import { type Bounds, isWithin } from '../../symbols/geometry';
import { Instance } from '../../timeline/instance';
import { IDENTITY, type Matrix, apply } from '../../symbols/matrix';
import { mapPath } from '../../symbols/paths';
import { advanceOf, glyphOf, guessAdvance } from './glyphs';
import { EM, type StaticTextSymbol, type TextRun } from './symbols';

const artBySymbol = new WeakMap<StaticTextSymbol, readonly Art[]>();

/** Plays symbols of the kind `staticText`. Their letters are shapes, so they can be masks too. */
export const staticText: Feature = { start: () => ({ kinds: { staticText: StaticText } }) };

class StaticText extends Instance {
  override get symbol(): StaticTextSymbol {
    return this.placement.symbol as StaticTextSymbol;
  }

  override get art(): readonly Art[] {
    return staticTextArt(this.symbol);
  }

  override covers(point: Point): boolean {
    if (!this.symbol.solid) return super.covers(point);
    // Flash goes by the upright box on the stage, however the text is turned.
    return isWithin(this.stageBounds, this.localToGlobal(point));
  }

  protected override get ownBounds(): Bounds {
    return this.symbol.bounds ?? super.ownBounds;
  }
}

export function staticTextArt(symbol: StaticTextSymbol): readonly Art[] {
  const art = artBySymbol.get(symbol) ?? symbol.runs.flatMap((run) => artOf(run, symbol.matrix));
  artBySymbol.set(symbol, art);
  return art;
}

/** Each character of a run, with where it starts and where the next does. */
export function lettersOf(run: TextRun): { character: string; x: number; next: number }[] {
  const { font, size } = run;
  const characters = [...run.text];
  const advances = run.advances?.length === characters.length ? run.advances : undefined;
  let next = run.x;
  return characters.map((character, at) => {
    const [x, glyph] = [next, glyphOf(font, character)];
    const kerning = font.kerning?.[character + (characters[at + 1] ?? '')] ?? 0;
    const ems = glyph ? (advanceOf(glyph) + kerning) / EM : guessAdvance(character);
    next += advances?.[at] ?? ems * size;
    return { character, x, next };
  });
}

/** From the baseline up by its size, and as far as the pen moves. */
export function runBox(run: TextRun): Bounds {
  const right = lettersOf(run).at(-1)?.next ?? run.x;
  return { left: run.x, top: run.y - run.size, right, bottom: run.y };
}

function artOf(run: TextRun, matrix: Matrix = IDENTITY): Art[] {
  const { font, size, color, y } = run;
  if (!font.glyphs) {
    const width = run.advances?.reduce((sum, advance) => sum + advance, 0);
    return [deviceText(run, run.text, run.x, matrix, width)];
  }
  const scale = size / EM;
  const outlines: Segment[] = [];
  const standIns: Art[] = [];
  for (const { character, x, next } of lettersOf(run)) {
    const glyph = glyphOf(font, character);
    const placed = mapPath(glyph?.path ?? [], (a, b) =>
      apply(matrix, [x + a * scale, y + b * scale]),
    );
    for (const segment of placed) outlines.push(segment);
    // A movie embeds only the letters that it used, and its owner may since have written others.
    if (!glyph && character.trim()) standIns.push(deviceText(run, character, x, matrix, next - x));
  }
  return [{ kind: 'shape', path: outlines, fill: color, nonZero: true }, ...standIns];
}

function deviceText(
  { font, size, color, y }: TextRun,
  words: string,
  x: number,
  matrix: Matrix,
  width: number | undefined,
): Art {
  const scale = Math.hypot(matrix.c, matrix.d);
  const style = { size: size * scale, color, bold: font.bold, maxWidth: width && width * scale };
  return text(words, apply(matrix, [x, y]), style);
}
