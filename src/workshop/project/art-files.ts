/** Writes a movie's shapes as SVG files, and its pictures and sounds as files of their own kinds. */
import type { Bitmap } from '../../runtime/features/bitmaps';
import type { Shape } from '../../runtime/symbols/art';
import type { GraphicSymbol } from '../../runtime/symbols/symbol';
import { fromDataUri } from '../../swf/data-uri';
import { compact, unless } from '../../swf/read/tidy';
import { relativePath } from '../../translator/print/module';
import { PLACES_FILE, type Place, boxRound, sidesOf } from '../svg/place';
import { writeSvg } from '../svg/write';
import { ALPHA_ENDING, ART_FOLDER } from './layout';
import type { Home, Homes } from './names';
import type { Files } from './symbol-files';

const EXTENSIONS: Readonly<Record<string, string>> = { jpeg: 'jpg', mpeg: 'mp3' };

export function writeArt(homes: Homes, files: Files): void {
  const places: string[] = [];
  for (const home of homes.values()) {
    const { entry, stem } = home;
    if (entry.type === 'bitmap' || entry.type === 'sound') {
      const { source, alpha } = entry.asset as Pick<Bitmap, 'source' | 'alpha'>;
      const paths = mediaPathsOf(home);
      files.set(paths.source, fromDataUri(source, stem).bytes);
      if (alpha && paths.alpha) files.set(paths.alpha, fromDataUri(alpha, stem).bytes);
    }
    if (entry.type !== 'symbol' || entry.asset.kind !== 'graphic') continue;
    const place = writeGraphic(entry.asset, home, homes, files);
    places.push(`  ${JSON.stringify(stem)}: ${JSON.stringify(place)}`);
  }
  if (places.length > 0) files.set(`${ART_FOLDER}/${PLACES_FILE}`, `{\n${places.join(',\n')}\n}\n`);
}

/** Where a bitmap's or a sound's files lie in the project. */
export function mediaPathsOf({ entry, stem }: Home): Pick<Bitmap, 'source' | 'alpha'> {
  const { source, alpha } = entry.asset as Pick<Bitmap, 'source' | 'alpha'>;
  const subtype = source.slice(source.indexOf('/') + 1, source.indexOf(';'));
  return {
    source: `assets/${stem}.${EXTENSIONS[subtype] ?? subtype}`,
    alpha: alpha && `assets/${stem}${ALPHA_ENDING}`,
  };
}

function writeGraphic(
  { name, art, bounds }: GraphicSymbol,
  { stem, module }: Home,
  homes: Homes,
  files: Files,
): Place {
  const shapes = art.filter((item): item is Shape => item.kind === 'shape');
  const box = boxRound(shapes);
  const link = (path: string): string => encodeURI(relativePath(module, path));
  const svg = writeSvg(shapes, box, (bitmap) => {
    const { source, alpha } = mediaPathsOf(homes.get(bitmap) as Home);
    return { source: link(source), alpha: alpha && link(alpha) };
  });
  files.set(`${module}.svg`, svg);
  return compact({ name: unless(stem, name), box, bounds: bounds && sidesOf(bounds) });
}
