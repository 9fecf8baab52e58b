import { staticText } from '../../../../src/runtime/features/text/static-text';
import type { Font, TextFieldSymbol } from '../../../../src/runtime/features/text/symbols';
import { textField, textFields } from '../../../../src/runtime/features/text/text-fields';
import { Movie } from '../../../../src/runtime/timeline/movie';
import { rect } from '../../../../src/runtime/symbols/paths';
import { type Placement, type Stage, stillClip } from '../../../../src/runtime/symbols/symbol';

/** At size 20, every letter is a block 10 pixels wide, on a line 20 high. */
export const blocks: Font = {
  name: 'Blocks',
  ascent: 768,
  descent: 256,
  glyphs: Object.fromEntries(
    [...'abcdefghijklmnopqrstuvwxyz0123456789-* '].map((character) => [
      character,
      { path: character === ' ' ? [] : rect(0, -768, 512, 768), advance: 512 },
    ]),
  ),
  kerning: { av: -256 },
};

/** It has room for ten letters of `blocks`, on two lines. */
export function fieldSymbol(settings: Partial<TextFieldSymbol> = {}): TextFieldSymbol {
  const bounds = { left: -2, top: -2, right: 102, bottom: 42 };
  return {
    kind: 'textField',
    name: 'field',
    bounds,
    font: blocks,
    size: 20,
    embedFonts: true,
    ...settings,
  };
}

export function stageOf(place: Placement[], more: Partial<Stage> = {}): Stage {
  const root = stillClip('root', { place });
  return { width: 300, height: 200, frameRate: 12, background: '#ffffff', root, ...more };
}

export function play(place: Placement[], more: Partial<Stage> = {}) {
  return new Movie(
    { ...stageOf(place, more), features: [staticText, textFields] },
    { listeners: { warning() {} } },
  );
}

export function playField(settings: Partial<TextFieldSymbol> = {}, swfVersion = 8) {
  const movie = play([{ symbol: fieldSymbol(settings), name: 'field' }], { swfVersion });
  return { movie, field: textField(movie.root, 'field')!, fields: movie.use(textFields) };
}
