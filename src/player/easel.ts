// Import this for the global `createjs` with EaselJS on it.
import '../timeline/createjs-global';
import 'easeljs/lib/easeljs.js';
