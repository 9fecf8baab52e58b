/** What the tools ask of a project's development server. */

/** Gives each script's two texts, as JSON. */
export const SCRIPTS_ROUTE = '/nine-stones/scripts';

/** Takes a play by POST, with its `name` in the query, and gives the path that it is saved at. */
export const PLAYS_ROUTE = '/nine-stones/plays';
