import path from 'node:path';

// The benchmark runs as .cache/bench/run.js.
export const SITE = path.join(__dirname, '../../dist/site');
export const LIBRARY = path.join(__dirname, '../../dist/lib');
export const RESULTS = path.join(__dirname, 'results');
/** The pages of test/bench/pages, and whatever else is served. */
export const PEERS = path.join(__dirname, 'site');
export const PROJECTS = path.join(PEERS, 'projects');
