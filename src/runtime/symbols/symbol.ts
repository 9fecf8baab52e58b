import type { Art, Color, Point } from './art';
import type { Tint } from './color';
import type { Effects } from './effects';
import type { Bounds } from './geometry';

export const BUTTON_FRAMES = ['up', 'over', 'down', 'hit'] as const;
export const BUTTON_EVENTS = [
  'rollOver',
  'rollOut',
  'press',
  'release',
  'releaseOutside',
  'dragOver',
  'dragOut',
] as const;
export const CLIP_EVENTS = [
  'initialize',
  'construct',
  'load',
  'enterFrame',
  'unload',
  'mouseDown',
  'mouseUp',
  'mouseMove',
  'keyDown',
  'keyUp',
  'data',
] as const;

export type ButtonFrame = (typeof BUTTON_FRAMES)[number];
export type ButtonEvent = (typeof BUTTON_EVENTS)[number];
export type ClipEvent = (typeof CLIP_EVENTS)[number];
/** As Flash writes it: `keyPress a`, `keyPress <Left>`, `keyPress <Space>`. */
export type KeyPress = `keyPress ${string}`;

/** Pixels, degrees clockwise, and 1 for full size and full opacity. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly rotation: number;
  readonly alpha: number;
  /** How much further the vertical axis is turned than the horizontal. With it, any matrix is a pose. */
  readonly skew?: number;
  readonly tint?: Tint;
  /** How far a shape tween has come, from 0 to 1. */
  readonly morph?: number;
  /** False hides it, as `_visible` does. */
  readonly visible?: boolean;
  /** Filters, a blend mode and the like. They need the feature `effects`. */
  readonly effects?: Effects;
}

/** An instance of a symbol on a keyframe. Handlers name scripts of the movie. */
export interface Placement extends Partial<Pose> {
  readonly symbol: LibrarySymbol;
  readonly name?: string;
  readonly on?: Readonly<Partial<Record<ButtonEvent | KeyPress, string>>>;
  readonly onClipEvent?: Readonly<Partial<Record<ClipEvent, string>>>;
  /** A new instance, although the keyframe before has the same symbol and name in this place. */
  readonly isNew?: boolean;
}

/** The name of a TweenJS ease. */
export type Ease =
  | 'linear'
  | `${'quad' | 'cubic' | 'sine' | 'circ' | 'back' | 'bounce' | 'elastic'}${'In' | 'Out' | 'InOut'}`;

/** One thing that a frame does. A depth is a layer's `depth`, from 1 as in a SWF. */
export type FrameStep = `${'remove' | 'place'} ${number}` | `script ${string}`;

/** It lasts until its layer's next keyframe. With nothing to draw or place, it is blank. */
export interface Keyframe {
  readonly frame: number;
  /** Loose art, beneath this keyframe's instances. */
  readonly draw?: readonly Art[];
  readonly place?: readonly Placement[];
  /** A motion tween to the next keyframe, which must place the same instances. */
  readonly tween?: Ease;
  readonly label?: string;
  readonly script?: string;
  /** Flash's `#initclip` scripts. Each runs once in a movie, before the rest of this frame. */
  readonly initScripts?: readonly string[];
  /**
   * A frame usually removes instances, then queues its scripts, then places instances, from the
   * lowest depth up. This gives another order. Removals that it omits come first, and the rest last.
   */
  readonly order?: readonly FrameStep[];
}

export interface Layer {
  readonly name: string;
  readonly keyframes: readonly Keyframe[];
  /** Makes it a mask, for this many of the layers beneath it. */
  readonly masks?: number;
  /** The depth of its lowest instance, from 1 as in a SWF. Layers that never show at once may share one. */
  readonly depth?: number;
  /** With `depth`, in place of `masks`: it masks every depth above its own, up to this one. */
  readonly clipDepth?: number;
}

export interface ClipSymbol {
  readonly kind: 'clip';
  readonly name: string;
  readonly frames: number;
  /** Top layer first, as in Flash's timeline panel. */
  readonly layers: readonly Layer[];
}

/** An instance inside a button. It lives on while the button goes among its `frames`. */
export interface ButtonPlacement extends Placement {
  readonly frames: readonly ButtonFrame[];
  /** For those of its frames on which it has another pose: the whole of that pose. */
  readonly poses?: Readonly<Partial<Record<ButtonFrame, Partial<Pose>>>>;
}

export interface ButtonSymbol {
  readonly kind: 'button';
  readonly name: string;
  readonly up: readonly Art[];
  readonly over: readonly Art[];
  readonly down: readonly Art[];
  readonly hit: readonly Art[];
  /** Instances above that art, bottom first. */
  readonly place?: readonly ButtonPlacement[];
  /** It takes a release that was pressed elsewhere, as a menu's item does. */
  readonly trackAsMenu?: boolean;
  /** The handlers of an instance that `attachMovie` makes, which has no placement to name them. */
  readonly on?: Placement['on'];
}

/** Still art that can be placed and tweened, and that scripts cannot see. */
export interface GraphicSymbol {
  readonly kind: 'graphic';
  readonly name: string;
  readonly art: readonly Art[];
  /** What `_width` and `hitTest` go by, where a SWF states another box than the art's own. */
  readonly bounds?: Bounds;
}

/** What can be placed. A feature that plays another kind adds it here. */
export interface SymbolKinds {
  clip: ClipSymbol;
  button: ButtonSymbol;
  graphic: GraphicSymbol;
}

export type LibrarySymbol = SymbolKinds[keyof SymbolKinds];

/** A movie apart from its scripts: what our runtime and a published SWF have in common. */
export interface Stage {
  readonly width: number;
  readonly height: number;
  readonly frameRate: number;
  readonly background: Color;
  /** The point of the main timeline that lies at the stage's top left, if not [0, 0]. */
  readonly origin?: Point;
  readonly root: ClipSymbol;
  /** The symbols that `attachMovie` finds by name. */
  readonly exports?: readonly LibrarySymbol[];
  /** Set on a stage read from a SWF. Scales and angles then read back from the rounded matrix. */
  readonly swfVersion?: number;
  /** How deep ActionScript's calls may go and how long a script may run, if not 256 and 15. */
  readonly scriptLimits?: { readonly depth: number; readonly seconds: number };
}

/** A one-frame, one-layer clip. */
export function stillClip(name: string, content: Pick<Keyframe, 'draw' | 'place'>): ClipSymbol {
  const layers = [{ name: 'art', keyframes: [{ frame: 1, ...content }] }];
  return { kind: 'clip', name, frames: 1, layers };
}

/** Every placement in a symbol itself, on any frame. */
export function placementsIn(symbol: LibrarySymbol): readonly Placement[] {
  if (symbol.kind === 'button') return symbol.place ?? [];
  const layers = symbol.kind === 'clip' ? symbol.layers : [];
  return layers.flatMap(({ keyframes }) => keyframes.flatMap(({ place }) => place ?? []));
}

/** Every pose that a symbol itself states. */
export function posesIn(symbol: LibrarySymbol): Partial<Pose>[] {
  const inButton = symbol.kind === 'button' ? (symbol.place ?? []) : [];
  return [...placementsIn(symbol), ...inButton.flatMap(({ poses = {} }) => Object.values(poses))];
}

/** Every symbol that a stage uses, each after the symbols inside it. */
export function libraryOf(stage: Stage): LibrarySymbol[] {
  const found = new Set<LibrarySymbol>();
  const visit = (symbol: LibrarySymbol): void => {
    if (found.has(symbol)) return;
    for (const placement of placementsIn(symbol)) visit(placement.symbol);
    found.add(symbol);
  };
  [...(stage.exports ?? []), stage.root].forEach(visit);
  return [...found];
}
