/** What the tools ask of a project's development server. */

/** Gives each script's two texts, as JSON. */
export const SCRIPTS_ROUTE = '/nine-stones/scripts';

/** Takes a play by POST, with its `name` in the query, and gives the path that it is saved at. */
export const PLAYS_ROUTE = '/nine-stones/plays';

export const SYMBOLS_PAGE = 'symbols.html';

/** Gives a `Catalogue`, as JSON. */
export const CATALOGUE_ROUTE = '/nine-stones/symbols';

/** For the movie, and each SWF that it loads: all that it is made of, and the SVG files that it leaves out. */
export type Catalogue = readonly { folder: string; items: CatalogueItem[]; unused: string[] }[];

export interface CatalogueItem {
  /** Its number in the movie's packs. */
  readonly entry: number;
  readonly file?: string;
  readonly isExported: boolean;
  /** The entries that hold it. */
  readonly users: readonly number[];
  /** The scripts that have its export name. */
  readonly scripts: readonly string[];
}
