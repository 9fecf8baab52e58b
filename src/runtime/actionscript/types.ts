/** What translated scripts are given. Their members are listed for an editor's sake: any other is allowed. */
import type { Value } from './value';

/** A clip as scripts see it: its variables, its children, and what `MovieClip` gives it. */
export interface MovieClip {
  [name: string]: Value;
  _x: Value;
  _y: Value;
  _xscale: Value;
  _yscale: Value;
  _rotation: Value;
  _alpha: Value;
  _visible: Value;
  _width: Value;
  _height: Value;
  _name: Value;
  _currentframe: Value;
  _totalframes: Value;
  _xmouse: Value;
  _ymouse: Value;
  _parent: Value;
  constructor: Value;
  toString: Value;
  toLocaleString: Value;
  valueOf: Value;
  hasOwnProperty: Value;
  isPrototypeOf: Value;
  propertyIsEnumerable: Value;
}

/** `_root`, `_global`, and all that is on `_global`: `Math`, `Key`, `parseInt` and the rest. */
export interface Globals {
  readonly [name: string]: Value;
  readonly _root: MovieClip;
  readonly _global: Value;
}

/** A frame script, a handler or an init action. It is given the clip that ActionScript calls `this`. */
export type Script = (clip: Value, globals: Globals) => void;
