/** Where a project keeps what its movie loads. */

/** Every file but a SWF, as it is. */
export const DATA_FOLDER = 'files/';
/** Each SWF, as source in a folder of its own. */
export const MOVIES_FOLDER = 'movies/';
/** The module that says which of those folders stands for which SWF. */
export const MOVIES_MODULE = 'stage/movies';

/** Where a project keeps its copy of the runtime, which whoever saves the project must put there. */
export const RUNTIME_FOLDER = 'vendor/nine-stones';

/** Where `import` notes, for this computer alone, the paths of the SWF and of the command. */
export const ORIGIN_FILE = '.cache/origin.json';

/** Still art: shapes as SVG, and the rest as modules. */
export const ART_FOLDER = 'symbols/art';
/** In place of a JPEG's `.jpg`, it names the file that holds its transparency. */
export const ALPHA_ENDING = '.alpha.png';
