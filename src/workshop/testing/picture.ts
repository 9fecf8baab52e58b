/** Pictures of a movie, painted with no browser. */
import { encode } from 'fast-png';
import { blend } from '../../runtime/features/pixels/blend';
import { paintInstance } from '../../runtime/features/pixels/paint-instance';
import { paintShape } from '../../runtime/features/pixels/paint-shape';
import { blankRaster } from '../../runtime/features/pixels/raster';
import { isField } from '../../runtime/features/text/focus';
import { type Color, type Shape, shape, text } from '../../runtime/symbols/art';
import { UNCHANGED } from '../../runtime/symbols/color';
import type { Raster } from '../../runtime/symbols/effects';
import { IDENTITY, concat } from '../../runtime/symbols/matrix';
import { rect } from '../../runtime/symbols/paths';
import type { Feature } from '../../runtime/timeline/feature';
import type { Movie } from '../../runtime/timeline/movie';
import { shapesOfField, shapesOfText } from './lettering';

const LONGEST_SIDE = 800;
const MARGIN = 10;
const CAPTION = { height: 28, size: 16 };
const MARK = [255, 0, 64, 255];

const lettering: Feature = {
  start: () => ({
    lettersOf: (instance, item) =>
      item ? shapesOfText(item) : isField(instance) ? shapesOfField(instance) : [],
  }),
};

/** Play no further afterwards: `BitmapData.draw` would now draw letters too. */
export function pictureOf(movie: Movie, longestSide = LONGEST_SIDE): Raster {
  const { width, height, background } = movie.definition;
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const picture = filled(Math.ceil(width * scale), Math.ceil(height * scale), background);
  const toPicture = concat({ ...IDENTITY, a: scale, d: scale }, movie.top.matrix);
  movie.use(lettering);
  paintInstance(picture, movie.top, toPicture, movie.top.colorTransform, 'normal');
  return picture;
}

export interface Panel {
  readonly caption: string;
  readonly picture: Raster;
}

/** A PNG file of pictures side by side. After two of one size comes a third, which marks where they differ. */
export function sheetOf(given: readonly Panel[]): Uint8Array {
  const [before, after] = given.map(({ picture }) => picture);
  const isAlike = before && after?.width === before.width && after.height === before.height;
  const panels = isAlike ? [...given, marked(before, after)] : given;
  const width = panels.reduce((sum, { picture }) => sum + picture.width + MARGIN, MARGIN);
  const height = Math.max(...panels.map(({ picture }) => picture.height));
  const sheet = filled(width, CAPTION.height + height + MARGIN, '#333333');
  let left = MARGIN;
  for (const { caption, picture } of panels) {
    const style = { size: CAPTION.size, color: '#ffffff' } as const;
    paintAll(sheet, shapesOfText(text(caption, [left, CAPTION.height - 8], style)));
    blend(sheet, picture, left, CAPTION.height, 'normal');
    left += picture.width + MARGIN;
  }
  return encode(sheet);
}

function marked(before: Raster, after: Raster): Panel {
  const data = after.data.map((level) => 192 + level / 4);
  let isSame = true;
  for (let at = 0; at < data.length; at += 4) {
    if ([at, at + 1, at + 2].every((one) => before.data[one] === after.data[one])) continue;
    data.set(MARK, at);
    isSame = false;
  }
  const picture = { width: after.width, height: after.height, data };
  return { caption: isSame ? 'No pixel differs' : 'What differs', picture };
}

function filled(width: number, height: number, color: Color): Raster {
  const raster = blankRaster(width, height);
  paintAll(raster, [shape(rect(0, 0, width, height), color)]);
  return raster;
}

function paintAll(target: Raster, shapes: readonly Shape[]): void {
  for (const one of shapes) paintShape(target, one, IDENTITY, UNCHANGED);
}
