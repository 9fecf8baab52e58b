/** Where a project keeps what its movie loads. */

/** Every file but a SWF, as it is. */
export const DATA_FOLDER = 'files/';
/** Each SWF, as source in a folder of its own. */
export const MOVIES_FOLDER = 'movies/';
/** The module that says which of those folders stands for which SWF. */
export const MOVIES_MODULE = 'stage/movies';
