import type { ColorTransform } from '../symbols/color';
import type { FillKinds } from '../symbols/art';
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
  /** The style for a kind of fill that it brings. */
  styleOf?(
    fill: FillKinds[keyof FillKinds],
    color: ColorTransform,
    context: CanvasRenderingContext2D,
  ): CanvasPattern | undefined;
  /** May regroup a container's views, which have just been brought up to date. */
  arrange?(mirror: Mirror, container: createjs.Container): void;
  /** The player's clock has been stopped or started. */
  paused?(): void;
  dispose?(): void;
}

/** An instance that art cannot describe draws itself, in its own coordinates. */
export interface SelfPainting {
  paint(context: CanvasRenderingContext2D, color: ColorTransform): void;
}
