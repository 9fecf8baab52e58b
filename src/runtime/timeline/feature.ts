import type { Point } from '../symbols/art';
import type { Clip } from './clip';
import type { Instance } from './instance';
import type { Movie } from './movie';
import type { ButtonEvent, Keyframe, Placement } from '../symbols/symbol';

/**
 * Something that only some movies need, such as masks or keys. It is a value, so a page ships only
 * those that it imports. List it in a definition's `features`, or ask for it with `movie.use`.
 */
export interface Feature<Part extends Plugin = Plugin> {
  /** Its name among the package's exports, if symbols have fields that only it plays. */
  readonly name?: string;
  /** Called once for each movie. A listed feature starts before the movie has its `root`. */
  start(movie: Movie): Part;
}

export type InstanceKind = new (movie: Movie, holder: Instance, placement: Placement) => Instance;

/** Who asks: the pointer, a test of a holder's shape, or a test of the instance's alone. */
export type HitTest = 'pointer' | 'shape' | 'alone';

export type MouseEventName = 'mouseMove' | 'mouseDown' | 'mouseUp';

/** A feature's part in one movie. The player adds a member for what must be seen or heard. */
export interface Plugin {
  /** Every object has this. Were all members optional, a class that shows none would be refused. */
  toString(): string;
  /** The class that plays each kind of symbol that it brings. */
  readonly kinds?: Readonly<Record<string, InstanceKind>>;
  /** The class that plays the main timeline, for a feature that moves playheads by its own rules. */
  readonly rootKind?: new (movie: Movie, holder: undefined, placement: Placement) => Clip;
  /** Keeps the player's clock running, although no clip is animated. */
  readonly isBusy?: boolean;
  /** A CSS cursor, in place of the arrow and the hand. */
  readonly cursor?: string;
  /** It wants every press, so a finger on the stage must not scroll the page. */
  readonly wantsEveryPress?: boolean;
  /** Something is being dragged, so the buttons that it passes over hear nothing. */
  readonly isDragging?: boolean;
  /** An instance is named and in its place, and has not yet shown its first frame. */
  created?(instance: Instance): void;
  /** It has shown that frame. */
  begun?(instance: Instance): void;
  renamed?(instance: Instance, before: string): void;
  /** Two instances have traded depths. */
  swapped?(instance: Instance, other: Instance): void;
  removed?(instance: Instance): void;
  /** A playhead has come to a frame, on which these keyframes lie. */
  enteredFrame?(clip: Clip, keyframes: readonly Keyframe[], from: number): void;
  /** Every playhead has moved, and none of the frame's scripts has run. */
  advanced?(): void;
  /** A frame's scripts have all run. */
  ticked?(): void;
  /** So have those of a tick or of an input, and the picture is about to be drawn. */
  settled?(): void;
  /** The pointer has acted, and no button has heard of it yet. */
  pointed?(event: MouseEventName): void;
  /** The pointer is about to look at what is under it. */
  aiming?(): void;
  /** An enabled button, or a clip that acts as one, has had an event. */
  buttonEvent?(target: Instance, event: ButtonEvent): void;
  /**
   * Whether an instance is cut away at a point of its holder, so that nothing hits it there.
   * Its own `hitTest` takes it `alone`, apart from its holder's layers.
   */
  hides?(instance: Instance, point: Point, test: HitTest): boolean;
}
