// Import this for the global `createjs` with EaselJS on it.
import '../timeline/createjs-global';
/** @internal It is bundled, so the package's type declarations must not ask for it. */
import 'easeljs/lib/easeljs.js';
