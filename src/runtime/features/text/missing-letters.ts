import type { Instance } from '../../timeline/instance';
import { glyphOf } from './glyphs';
import type { Layout } from './layout';
import type { Font } from './symbols';

const told = new WeakMap<Font, Set<string>>();

/** No build can know what scripts will write. Each letter that a font lacks is told of once. */
export function warnOfMissingLetters(field: Instance, { lines }: Layout): void {
  const missing = new Map<Font, string[]>();
  for (const { letters } of lines) {
    for (const { character, face } of letters) {
      const font = face.source;
      if (typeof font === 'function' || glyphOf(font, character) || !character.trim()) continue;
      const known = told.get(font) ?? new Set();
      if (known.has(character)) continue;
      told.set(font, known.add(character));
      missing.set(font, [...(missing.get(font) ?? []), character]);
    }
  }
  for (const [{ name }, lacking] of missing) {
    const text = lines.flatMap(({ letters }) => letters.map(({ character }) => character)).join('');
    const quote = JSON.stringify(text.slice(0, 40));
    field.movie.warn(
      `The font ${name} lacks ${lacking.join(' ')}, for ${quote} in ${field.symbol.name}`,
    );
  }
}
