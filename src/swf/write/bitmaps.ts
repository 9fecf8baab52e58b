import { convertIndexedToRgb, decode } from 'fast-png';
import { zlibSync } from 'fflate';
import type { Bitmap } from '../../runtime/features/bitmaps';
import { Bytes } from '../bytes';
import { fromDataUri } from '../data-uri';
import { Tag } from '../format';
import type { Definition } from './records';

/** The picture goes in as it is. Since Flash 8, the tags for a JPEG take a PNG or a GIF too. */
export function defineBitmap({ name, source, alpha }: Bitmap): Definition {
  const picture = fromDataUri(source, `Bitmap "${name}"`).bytes;
  if (alpha === undefined) return { code: Tag.DefineBitsJPEG2, body: new Bytes().append(picture) };
  const png = decode(fromDataUri(alpha, `Bitmap "${name}"`).bytes);
  const { depth, width, height } = png;
  const data = png.palette ? convertIndexedToRgb(png) : png.data;
  const channels = data.length / (width * height);
  if (depth !== 8 || channels % 2 !== 0) {
    throw new RangeError(
      `The alpha of bitmap "${name}" must be an 8-bit PNG with an alpha channel`,
    );
  }
  const alphas = new Uint8Array(width * height).map((_, at) => data[(at + 1) * channels - 1] ?? 0);
  const body = new Bytes().u32(picture.length).append(picture).append(zlibSync(alphas));
  return { code: Tag.DefineBitsJPEG3, body };
}
