/// <reference types="easeljs" preserve="true" />
// The package's one export: the timeline runtime and its player. See docs/runtime.md.

export { line, linear, radial, shape, text } from './timeline/art';
export type { Art, Color, Fill, Path, Point, Shape, Stroke, Text } from './timeline/art';
export { circle, ellipse, path, polygon, rect, roundRect } from './timeline/paths';
export { stillClip } from './timeline/symbol';
export type {
  ButtonSymbol,
  ClipSymbol,
  Ease,
  FrameScript,
  GraphicSymbol,
  Keyframe,
  Layer,
  LibrarySymbol,
  MovieDefinition,
  Placement,
} from './timeline/symbol';
export { Button } from './timeline/button';
export { Clip } from './timeline/clip';
export { Instance } from './timeline/instance';
export { Movie, type MovieListeners, type MovieOptions } from './timeline/movie';
export { RunawayError } from './timeline/queue';
export { SymbolError } from './timeline/validate';
export { Player, type PlayerOptions } from './player/player';
