import path from 'node:path';

// The benchmark runs as .cache/bench/run.js.
export const SITE = path.join(__dirname, '../../dist/site');
/** The pages of test/bench/pages, and whatever else is served. */
export const PEERS = path.join(__dirname, 'site');
/** Inside the checkout, so that a project finds our tools with no install of its own. */
export const PROJECTS = path.join(PEERS, 'projects');
