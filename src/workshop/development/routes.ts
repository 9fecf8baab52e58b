/** What the tools ask of a project's development server. */

/** Gives each script's two texts, as JSON. */
export const SCRIPTS_ROUTE = '/nine-stones/scripts';
