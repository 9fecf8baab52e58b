import type { ClipEvent, Ease, Pose } from '../../runtime/symbols/symbol';
import type { Input } from '../lockstep/lockstep';
import type { UseName } from './uses';

/** A random movie and what is done to it, as plain data that can be cut down and printed. */
export interface Plan {
  readonly version: 6 | 7 | 8;
  /** The first is the main timeline. The others are exported, and each places only later ones. */
  readonly symbols: readonly SymbolPlan[];
  /** After this many scripts in one step the rest only trace, so that goto loops end. */
  readonly fuel: number;
  readonly inputs: readonly Input[];
}

export interface SymbolPlan {
  readonly name: string;
  readonly frames: number;
  readonly layers: readonly (readonly KeyframePlan[])[];
  /** Makes the top layer a mask, for this many of those beneath it. */
  readonly masks?: number;
}

export interface KeyframePlan {
  readonly frame: number;
  readonly label?: string;
  readonly script?: Script;
  readonly tween?: Ease;
  readonly place?: PlacementPlan;
}

export interface PlacementPlan extends Partial<Pose> {
  /** A symbol's name, or that of one in stage.ts. */
  readonly symbol: string;
  readonly name?: string;
  readonly on?: Readonly<Record<string, Script>>;
  readonly onClipEvent?: Partial<Record<ClipEvent, Script>>;
}

/** It traces its name and its clip, does its actions, and traces that it got to its end. */
export interface Script {
  readonly name: string;
  readonly actions: readonly Action[];
}

/** `this`, `_parent` or `_root`, and then the names of children. */
export type Target = readonly string[];
export type Value = number | string | boolean | null;

export type Action =
  | {
      readonly kind: 'call';
      readonly target: Target;
      readonly method: Method;
      readonly args: readonly Value[];
    }
  /** The global function, which compiles to other bytecode than the method. */
  | { readonly kind: 'global'; readonly method: PlayheadMethod; readonly args: readonly Value[] }
  | { readonly kind: 'swapWith'; readonly target: Target; readonly other: Target }
  | {
      readonly kind: 'write';
      readonly target: Target;
      readonly property: string;
      readonly value: Value;
    }
  | {
      readonly kind: 'handle';
      readonly target: Target;
      readonly handler: string;
      readonly handlerScript: Script;
    }
  | {
      readonly kind: 'use';
      readonly use: UseName;
      readonly target: Target;
      readonly other: Target;
      readonly a: number;
      readonly b: number;
    }
  | { readonly kind: 'look'; readonly target: Target };

export type PlayheadMethod =
  'play' | 'stop' | 'nextFrame' | 'prevFrame' | 'gotoAndPlay' | 'gotoAndStop';
export type Method =
  PlayheadMethod | 'attachMovie' | 'duplicateMovieClip' | 'removeMovieClip' | 'swapDepths';

/** One list of lines for frame 1, and one for each input. */
export type Trace = readonly (readonly string[])[];

export const STAGE_SIZE = 100;
/** "A" is "a" in SWF 6 and another clip in SWF 7. */
export const NAMES = ['a', 'b', 'c', 'A'];
export const MAX_LAYERS = 4;
/** The depths that scripts use: among the timeline's own, between, above, and out of range. */
export const SCRIPT_DEPTHS = [-16385, -16384, -16383, -16382, -16381, -3, 0, 1, 2];
/** Every depth at which a child can be. */
export const DEPTHS = [-16384, -16383, -16382, -16381, -16380, -3, 0, 1, 2];
/** What a display list tells of each instance, after its depth. */
export const PROPERTIES = [
  '_name',
  '_currentframe',
  '_x',
  '_y',
  '_xscale',
  '_yscale',
  '_rotation',
  '_alpha',
  '_visible',
  'lastScript',
];
