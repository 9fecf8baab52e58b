import type { Seen } from '../../lessons/watches';
import type { Point } from '../../../../runtime/timeline/art';
import type { Stage } from '../../../../runtime/timeline/symbol';
import type { Exports } from '../import-text';
import { PICTURE_SCALE } from '../recording';
import { scriptOf } from '../scripts';
import { stockLibrary } from '../stock-library';
import { type Side, offscreenStage, seen } from './side';

/** Stock CreateJS: its own MovieClip, its own mouse handling and its own hit test. */
export class StockSide implements Side {
  readonly globals: Record<string, unknown>;
  protected readonly easel: createjs.Stage;
  protected readonly canvas: OffscreenCanvas;
  protected readonly root: createjs.DisplayObject;
  private program: Exports = {};

  constructor(stage: Stage) {
    [this.easel, this.canvas] = offscreenStage(stage);
    // EaselJS asks the page where its canvas is, and there is no page.
    const { width: right, height: bottom } = this.canvas;
    this.easel.set({ _getElementRect: () => ({ left: 0, top: 0, right, bottom }) });
    const { lib, main } = stockLibrary(stage, (name, clip) => {
      scriptOf(this.program, name).call(clip);
    });
    this.root = this.easel.addChild(main());
    this.globals = { lib, root: this.root };
  }

  start(program: Exports): void {
    this.program = program;
    this.tick();
  }

  tick(): void {
    this.easel.tick();
  }

  click([x, y]: Point): void {
    const place = { pageX: x * PICTURE_SCALE, pageY: y * PICTURE_SCALE };
    this.canvas.dispatchEvent(Object.assign(new Event('mousedown'), place));
    dispatchEvent(Object.assign(new Event('mouseup'), place));
  }

  look(): Seen {
    return look(this.root);
  }

  draw(): OffscreenCanvas {
    this.easel.update();
    return this.canvas;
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
