/// <reference types="easeljs" preserve="true" />
// The package's main export: the timeline runtime and its player. See docs/library.md.

export { line, linear, radial, shape, text } from './symbols/art';
export type {
  Art,
  Color,
  Fill,
  Path,
  Point,
  Segment,
  Shape,
  Stops,
  Stroke,
  Text,
} from './symbols/art';
export { type ColorTransform, type Tint, tint } from './symbols/color';
export type { Bounds } from './symbols/geometry';
export type { Matrix } from './symbols/matrix';
export { circle, ellipse, polygon, rect, roundRect } from './symbols/paths';
export { path } from './symbols/svg-path';
export { stillClip } from './symbols/symbol';
export type {
  ButtonEvent,
  ButtonPlacement,
  ButtonSymbol,
  ClipEvent,
  ClipSymbol,
  Ease,
  GraphicSymbol,
  Keyframe,
  KeyPress,
  Layer,
  LibrarySymbol,
  Placement,
  Pose,
  Stage,
} from './symbols/symbol';
export { Button, type ButtonState } from './timeline/button';
export { Clip, type FrameTarget, type Variables } from './timeline/clip';
export type { Feature } from './timeline/feature';
export { type Handler, Instance } from './timeline/instance';
export type { FrameScript, MovieDefinition } from './timeline/library';
export { Movie } from './timeline/movie';
export type { MovieEvents, MovieListeners, MovieOptions, ScriptRun } from './timeline/movie';
export type { Pointer } from './timeline/pointer';
export { RunawayError } from './timeline/queue';
export { SymbolError } from './symbols/validate';
export { BasePlayer, type BasePlayerOptions } from './player/base-player';
export type { TouchAim } from './player/pointer-input';
export type { Rectangle } from './player/rectangle';
export type { Viewport } from './player/viewport';
export type { SoundSources, Speaker } from './features/sound/speaker';
export { Player, type PlayerOptions } from './features/sound/player';
export { type MountOptions, type Port, mount } from './page/mount';
export { type PadLayout, touchPad } from './page/touch-pad';
