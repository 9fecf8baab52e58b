/** An SVG file as a module whose default export is a graphic. */
import type { Bitmap } from '../../runtime/features/bitmaps';
import { bitmapIn } from '../../runtime/features/loading/media';
import type { Path } from '../../runtime/symbols/art';
import { fromDataUri } from '../../swf/data-uri';
import { ALPHA_ENDING } from '../project/layout';
import { pathData } from '../svg/path-data';
import { PLACES_FILE, type Place } from '../svg/place';
import { readSvg } from '../svg/read';
import type { LoadedSource, SourceFile } from './loaders';

/** Every shape of a folder asks for the same file. */
const placesByFile = new WeakMap<Uint8Array, Readonly<Record<string, Place>>>();

export function svgLoader(file: SourceFile): LoadedSource {
  const name = stemOf(file.path);
  const { symbol, warnings } = readSvg(new TextDecoder().decode(file.bytes), {
    name,
    place: placeOf(name, file.read(PLACES_FILE)),
    pictureAt: (address) => pictureAt(address, file),
  });

  const files = new Map<string, string>();
  const addressOf = (address: string): string => {
    if (address.startsWith('data:')) return JSON.stringify(address);
    files.set(address, files.get(address) ?? `file${files.size}`);
    return files.get(address) as string;
  };
  const codeOf = (value: unknown, key = ''): string => {
    if (key === 'path') return `path("${pathData(value as Path)}")`;
    if (key === 'source' || key === 'alpha') return addressOf(value as string);
    if (typeof value !== 'object' || value === null || (Array.isArray(value) && key !== 'art'))
      return JSON.stringify(value);
    if (Array.isArray(value)) return `[${value.map((item) => codeOf(item)).join()}]`;
    const code = `{${Object.entries(value)
      .map(([field, item]) => `${field}:${codeOf(item, field)}`)
      .join()}}`;
    return key === 'bitmap' ? `sharedBitmap(${code})` : code;
  };
  const graphic = codeOf(symbol);
  const lines = [
    `import { path } from 'nine-stones';`,
    ...(graphic.includes('sharedBitmap(')
      ? [`import { sharedBitmap } from 'nine-stones/features';`]
      : []),
    ...[...files].map(([address, local]) => `import ${local} from ${JSON.stringify(address)};`),
    `export default ${graphic};`,
  ];
  return { code: lines.join('\n'), warnings };
}

function stemOf(path: string): string {
  return path.replace(/^.*\/|\.\w+$/g, '');
}

function placeOf(name: string, bytes: Uint8Array | undefined): Place | undefined {
  if (!bytes) return undefined;
  try {
    const places =
      placesByFile.get(bytes) ??
      (JSON.parse(new TextDecoder().decode(bytes)) as Record<string, Place>);
    placesByFile.set(bytes, places);
    const key = name.normalize();
    const place = Object.hasOwn(places, key) ? places[key] : undefined;
    const isBox = (sides: unknown): boolean =>
      Array.isArray(sides) && sides.length === 4 && sides.every(Number.isFinite);
    if (!place || (isBox(place.box) && isBox(place.bounds ?? place.box))) return place;
    throw new Error(`"${name}" needs a box of four numbers: left, top, right and bottom`);
  } catch (cause) {
    throw new Error(`the ${PLACES_FILE} beside it cannot be read: ${(cause as Error).message}`, {
      cause,
    });
  }
}

function pictureAt(address: string, file: SourceFile): Bitmap {
  if (address.startsWith('data:')) {
    // Editors break it into lines.
    const isBase64 = /^[^,]*;base64,/.test(address);
    const bytes = isBase64 ? fromDataUri(address.replace(/\s/g, ''), '').bytes : new Uint8Array();
    const bitmap = bitmapIn(bytes, stemOf(file.path));
    if (!bitmap) throw new Error('holds a picture that is not a PNG, JPEG or GIF');
    return bitmap;
  }
  if (/^([a-z][\w+.-]*:|[/\\])/i.test(address))
    throw new Error(
      `links to ${address}, outside the project: embed the picture, or link to a copy in assets/`,
    );
  const source = decodeURI(address)
    .replaceAll('\\', '/')
    .replace(/^(?!\.\.?\/)/, './');
  const bytes = file.read(source);
  if (!bytes) throw new Error(`links to ${address}, and there is no such file`);
  const bitmap = /\.(png|jpe?g|gif)$/i.test(source) && bitmapIn(bytes, stemOf(source));
  if (!bitmap) throw new Error(`links to ${address}, which is not a PNG, JPEG or GIF`);
  const alpha = source.replace(/\.jpg$/, ALPHA_ENDING);
  return { ...bitmap, source, ...(alpha !== source && file.read(alpha) && { alpha }) };
}
