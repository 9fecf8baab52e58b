import '../../src/runtime/player/easel';
import type { Rectangle } from '../../src/runtime/player/rectangle';
import type { ButtonSymbol } from '../../src/runtime/symbols/symbol';
import type { Projector } from './projector';
import { hitRectangle, sprite } from './sprite';

const STATE_AFTER = { rollover: 'over', rollout: 'up', mousedown: 'down', click: 'over' } as const;

/** ActionScript 3's button of three pictures, which EaselJS has no class for. */
export class SimpleButton extends createjs.Container {
  constructor(look: ButtonSymbol, { x, y, width, height }: Rectangle, projector: Projector) {
    super();
    this.set({ x, y, cursor: 'pointer', mouseChildren: false });
    this.hitArea = hitRectangle(width, height);
    this.addChild(sprite(look.up));
    for (const [type, state] of Object.entries(STATE_AFTER)) {
      this.addEventListener(type, () => {
        this.removeAllChildren();
        this.addChild(sprite(look[state]));
        projector.invalidate();
      });
    }
  }
}
