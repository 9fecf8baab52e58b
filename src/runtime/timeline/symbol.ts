import type { Art, Color } from './art';
import type { Clip } from './clip';

export type ClipEvent = 'load' | 'enterFrame' | 'unload';
export type ButtonEvent =
  'rollOver' | 'rollOut' | 'press' | 'release' | 'releaseOutside' | 'dragOver' | 'dragOut';

/** Pixels, degrees clockwise, and 1 for full size and full opacity. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly rotation: number;
  readonly alpha: number;
}

/** An instance of a symbol on a keyframe. Handlers name scripts of the movie. */
export interface Placement extends Partial<Pose> {
  readonly symbol: LibrarySymbol;
  readonly name?: string;
  readonly on?: Readonly<Partial<Record<ButtonEvent, string>>>;
  readonly onClipEvent?: Readonly<Partial<Record<ClipEvent, string>>>;
}

/** The name of a TweenJS ease. */
export type Ease =
  | 'linear'
  | `${'quad' | 'cubic' | 'sine' | 'circ' | 'back' | 'bounce' | 'elastic'}${'In' | 'Out' | 'InOut'}`;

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
}

export interface Layer {
  readonly name: string;
  readonly keyframes: readonly Keyframe[];
}

export interface ClipSymbol {
  readonly kind: 'clip';
  readonly name: string;
  readonly frames: number;
  /** Top layer first, as in Flash's timeline panel. */
  readonly layers: readonly Layer[];
}

export interface ButtonSymbol {
  readonly kind: 'button';
  readonly name: string;
  readonly up: readonly Art[];
  readonly over: readonly Art[];
  readonly down: readonly Art[];
  readonly hit: readonly Art[];
}

/** Still art that can be placed and tweened, and that scripts cannot see. */
export interface GraphicSymbol {
  readonly kind: 'graphic';
  readonly name: string;
  readonly art: readonly Art[];
}

export type LibrarySymbol = ClipSymbol | ButtonSymbol | GraphicSymbol;

/** It is given the clip that ActionScript would call `this`. */
export type FrameScript = (clip: Clip) => void;

/** A movie apart from its scripts: what our runtime and a published SWF have in common. */
export interface Stage {
  readonly width: number;
  readonly height: number;
  readonly frameRate: number;
  readonly background: Color;
  readonly root: ClipSymbol;
  /** The symbols that `attachMovie` finds by name. */
  readonly exports?: readonly ClipSymbol[];
}

export interface MovieDefinition extends Stage {
  readonly scripts?: Readonly<Record<string, FrameScript>>;
}

/** A one-frame, one-layer clip. */
export function stillClip(name: string, content: Pick<Keyframe, 'draw' | 'place'>): ClipSymbol {
  const layers = [{ name: 'art', keyframes: [{ frame: 1, ...content }] }];
  return { kind: 'clip', name, frames: 1, layers };
}

/** Every symbol that a stage uses, each after the symbols inside it. */
export function libraryOf(stage: Stage): LibrarySymbol[] {
  const found = new Set<LibrarySymbol>();
  const visit = (symbol: LibrarySymbol): void => {
    if (found.has(symbol)) return;
    const layers = symbol.kind === 'clip' ? symbol.layers : [];
    for (const keyframe of layers.flatMap((layer) => layer.keyframes)) {
      keyframe.place?.forEach((placement) => visit(placement.symbol));
    }
    found.add(symbol);
  };
  [...(stage.exports ?? []), stage.root].forEach(visit);
  return [...found];
}
