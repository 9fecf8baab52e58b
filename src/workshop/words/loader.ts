import type { Loader } from '../build/loaders';
import { CATALOG_FILE, type Catalog, FONTS_FOLDER } from './catalog';
import { setWords } from './set';

const FONT_FILE = /^[^.].*\.(ttf|otf|woff2?|ttc)$/i;

/** Makes a module of a project's table of words, with the fonts beside it. */
export const wordsLoader: Loader = (file) => {
  const catalog = file.read(CATALOG_FILE);
  if (!catalog) throw new Error(`a table of words needs ${CATALOG_FILE}, which the import wrote`);
  const names = file.list(FONTS_FOLDER.slice(0, -1)).filter((name) => FONT_FILE.test(name));
  const { words, problems } = setWords({
    table: file.bytes,
    catalog: JSON.parse(new TextDecoder().decode(catalog)) as Catalog,
    fonts: new Map(names.map((name) => [name, file.read(FONTS_FOLDER + name) ?? new Uint8Array()])),
  });
  return { code: `export default ${JSON.stringify(words)};`, warnings: problems };
};
