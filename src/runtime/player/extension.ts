import type { ColorTransform } from '../symbols/color';
import type { FillKinds, Shape } from '../symbols/art';
import type { Bounds } from '../symbols/geometry';
import type { Matrix } from '../symbols/matrix';
import type { BasePlayer } from './base-player';
import type { Mirror } from './mirror';

declare module '../timeline/feature' {
  interface Plugin {
    /** Called once by each player of the movie. */
    extend?(player: BasePlayer): Extension;
  }
}

/** A feature's part in one player. */
export interface Extension {
  /** Settles when all that it needs in order to draw has arrived. */
  readonly loading?: Promise<unknown>;
  /** How much of that has arrived. A picture that was kept is out of date when it rises. */
  readonly arrivals?: number;
  /** What has changed is not to be drawn yet. */
  readonly withholdsPicture?: boolean;
  /** The style for a kind of fill that it brings. */
  styleOf?(
    fill: FillKinds[keyof FillKinds],
    color: ColorTransform,
    context: CanvasRenderingContext2D,
  ): CanvasPattern | undefined;
  /** Something has changed, and the views are about to catch up. */
  willDraw?(): void;
  /** May draw some shapes in their view's place. Returns whether it has. */
  drawShapes?(painting: Painting, context: CanvasRenderingContext2D): boolean;
  /** May take over the drawing of an instance that has effects. Returns the colour for its contents. */
  finish?(mirror: Mirror, color: ColorTransform): ColorTransform;
  /** May regroup a container's views, which have just been brought up to date. */
  arrange?(mirror: Mirror, container: createjs.Container): void;
  /** May bring the canvas up to date in the player's place. Returns whether it has. */
  repaint?(mirror: Mirror, isAllStale: boolean): boolean;
  /** May run this display frame's ticks, or none, in the player's place. Returns whether it has. */
  pace?(): boolean;
  /** The player's clock has been stopped or started. */
  paused?(): void;
  dispose?(): void;
}

/** A run of shapes in one colour. Instances of one symbol share the run. */
export interface Painting {
  readonly shapes: readonly Shape[];
  /** A plain fade is not in this, but in the context's alpha. */
  readonly color: ColorTransform;
  paint(context: CanvasRenderingContext2D): void;
}

/** What draws an instance and all inside it as one picture. */
export interface Finish {
  /** Values that are all the same for as long as that picture is. */
  readonly look: readonly unknown[];
  /** The box that it paints in, given the way from the instance's coordinates to the canvas's. */
  boxOn(toCanvas: Matrix): Bounds;
}

/** An instance that art cannot describe draws itself, in its own coordinates. */
export interface SelfPainting {
  /** Values that are all the same for as long as what it paints is. */
  readonly look: readonly unknown[];
  /** The box that it paints in, if it keeps to one. */
  readonly paintedBox: Bounds | undefined;
  paint(context: CanvasRenderingContext2D, color: ColorTransform): void;
}

export function paintsItself(content: object): content is SelfPainting {
  return 'paint' in content;
}
