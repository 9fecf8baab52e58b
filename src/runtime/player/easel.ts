// Import `createjs` from here to have EaselJS on it.
export { createjs } from '../symbols/createjs';
/** @internal It is bundled, so the package's type declarations must not ask for it. */
import 'easeljs/lib/easeljs.js';
