import type { Seen } from '../../lessons/watches';
import { createjs } from '../../../runtime/player/easel';
import type { Point } from '../../../runtime/symbols/art';
import type { Stage } from '../../../runtime/symbols/symbol';
import type { Exports } from '../import-text';
import { scriptOf } from '../scripts';
import { type StockOptions, stockClip, stockLibrary } from '../stock-library';
import { type Side, offscreenStage, seen } from './side';

const OFF_STAGE: Point = [-1, -1];

/** Stock CreateJS: its own MovieClip, its own mouse handling and its own hit test. */
export class StockSide implements Side {
  readonly globals: Record<string, unknown>;
  readonly pointer = {
    moveTo: (point: Point | undefined): void => {
      this.point = point ?? OFF_STAGE;
    },
    down: (): void => this.press(),
    up: (): void => this.release(),
    click: (point: Point): void => {
      this.point = point;
      this.press();
      this.release();
    },
  };

  protected readonly easel: createjs.Stage;
  protected readonly canvas: OffscreenCanvas;
  protected readonly root: createjs.DisplayObject;
  protected point = OFF_STAGE;
  private program: Exports = {};

  constructor(stage: Stage, isOlderExport = false) {
    [this.easel, this.canvas] = offscreenStage(stage);
    // EaselJS asks the page where its canvas is, and there is no page.
    const { width: right, height: bottom } = stage;
    this.easel.set({ _getElementRect: () => ({ left: 0, top: 0, right, bottom }) });
    const options: StockOptions = {
      isOlderExport,
      runScript: (name, clip) => scriptOf(this.program, name).call(clip),
    };
    this.root = this.easel.addChild(stockClip(stage.root, options));
    this.globals = { lib: stockLibrary(stage, options), root: this.root };
  }

  start(program: Exports): void {
    this.program = program;
    this.tick();
  }

  tick(): void {
    this.easel.tick();
  }

  look(): Seen {
    return look(this.root);
  }

  draw(): OffscreenCanvas {
    this.easel.update();
    return this.canvas;
  }

  protected press(): void {
    this.canvas.dispatchEvent(this.mouseEvent('mousedown'));
  }

  protected release(): void {
    // EaselJS takes the place of a release from the last move.
    for (const type of ['mousemove', 'mouseup']) dispatchEvent(this.mouseEvent(type));
  }

  private mouseEvent(type: string): Event {
    const [pageX, pageY] = this.point;
    return Object.assign(new Event(type), { pageX, pageY });
  }
}

function look(object: createjs.DisplayObject): Seen {
  const children = object instanceof createjs.Container ? object.children : undefined;
  const own = {
    name: String(object.name ?? ''),
    frame: object instanceof createjs.MovieClip ? object.currentFrame + 1 : 1,
    x: object.x,
    y: object.y,
    alpha: object.visible ? object.alpha : 0,
    hasArt: children === undefined,
    vars: object,
  };
  return seen(own, children?.map(look) ?? []);
}
