/** Gathers the text of all a title's SWFs into one table, with its catalog and its guide. */
import { advanceOf } from '../../../runtime/features/text/glyphs';
import type { Font } from '../../../runtime/features/text/symbols';
import type { SwfMovie } from '../../../swf/read';
import { addTo } from '../../../swf/read/tidy';
import { csvText } from '../../csv';
import {
  CATALOG_FILE,
  FONTS_FOLDER,
  type FontMeasures,
  GUIDE_FILE,
  type Phrase,
  TABLE_FILE,
  idOf,
} from '../catalog';
import { readField } from './fields';
import { guideText } from './guide';
import { type Reading, phraseOf, wordsOf } from './reading';
import { wordsInScripts } from './script-words';
import { readStaticTexts } from './static-texts';

const FLAT_CAPITALS = 'HEITLFNMPRBDK';
const HEADINGS = ['id', 'original', 'translation', 'align', 'width', 'notes'];

const DECLARATION = `declare module '*/${TABLE_FILE}' {
  const words: import('nine-stones/features').Words;
  export default words;
}
`;

export function hasText({ features }: SwfMovie): boolean {
  return features.includes('staticText') || features.includes('textFields');
}

/** Call it once the scripts are among the files. */
export function writeWords(
  parts: readonly { readonly folder: string; readonly movie: SwfMovie }[],
  files: Map<string, string | Uint8Array>,
): void {
  if (!parts.some(({ movie }) => hasText(movie))) return;
  const numbers = new Map<Font, number>();
  const numberOf = (font: Font): number => {
    if (!numbers.has(font)) numbers.set(font, numbers.size);
    return numbers.get(font) ?? 0;
  };

  const groups = new Map<string, Reading[]>();
  const variables: string[] = [];
  for (const { folder, movie } of parts) {
    const { stage, library } = movie;
    const statics = readStaticTexts(stage, folder, numberOf);
    // Scripts may write in any of these.
    stage.fonts?.forEach(numberOf);
    for (const { type, asset } of library.toSorted((a, b) => a.id - b.id)) {
      if (type !== 'symbol') continue;
      if (asset.kind === 'textField' && asset.variable) variables.push(asset.variable);
      const reading =
        asset.kind === 'textField'
          ? readField(asset, stage, folder, numberOf)
          : asset.kind === 'staticText' && statics.get(asset);
      if (reading)
        addTo(groups, JSON.stringify([wordsOf(reading.letters), reading.context]), reading);
    }
  }

  const hasWords = ([first]: Reading[]): number =>
    Number(/\p{L}/u.test(wordsOf(first?.letters ?? [])));
  const sorted = [...groups.values()].sort((a, b) => hasWords(b) - hasWords(a));
  const phrases = sorted.map((readings) => phraseOf(readings as [Reading, ...Reading[]]));
  const rows = phrases.map((phrase, at) => rowOf(phrase, sorted[at] ?? []));
  const fonts = [...numbers.keys()].map(measuresOf);
  const listed = (items: readonly object[]): string =>
    `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`;
  files.set(GUIDE_FILE, guideText(fonts, wordsInScripts(files, variables)));
  files.set('stage/words.d.ts', DECLARATION);
  files.set(`${FONTS_FOLDER}.gitkeep`, '');
  files.set(TABLE_FILE, csvText([HEADINGS, ...rows]));
  files.set(CATALOG_FILE, `{"fonts": ${listed(fonts)},\n"phrases": ${listed(phrases)}}\n`);
}

function rowOf({ original, uses }: Phrase, readings: readonly Reading[]): string[] {
  const [id = '', ...others] = uses.map(idOf);
  const room = readings.reduce((least, each) => Math.min(least, each.room ?? Infinity), Infinity);
  const notes = [...new Set(readings.flatMap(({ note }) => note ?? []))];
  if (room < Infinity) notes.unshift(`room for about ${room}`);
  if (others.length > 0) notes.push(`also ${others.join(', ')}`);
  return [id, original, '', '', '', notes.join('; ')];
}

function measuresOf({ name, bold, italic, ascent, descent, glyphs = {} }: Font): FontMeasures {
  const advances = Object.entries(glyphs).map(
    ([character, glyph]) => [character, Math.round(advanceOf(glyph))] as const,
  );
  const capital = [...FLAT_CAPITALS]
    .map((letter) => glyphs[letter])
    .find((glyph) => glyph?.path.length);
  const capHeight =
    capital && Math.round(-Math.min(...capital.path.map((segment) => segment.at(-1) as number)));
  return { name, bold, italic, ascent, descent, capHeight, advances: Object.fromEntries(advances) };
}
