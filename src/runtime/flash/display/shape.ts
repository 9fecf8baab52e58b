import type { Art } from '../../symbols/art';
import type { GraphicSymbol } from '../../symbols/symbol';
import { Clip } from '../../timeline/clip';
import type { Instance } from '../../timeline/instance';
import * as api from '../api';
import { BLANK } from '../engine/engine';
import { PEER } from '../engine/peer';
import { defineClass } from '../language';
import { BLANK_SYMBOL, DisplayObject } from './display-object';
import { type Graphics, graphicsFor } from './graphics';

export const BLANK_GRAPHIC: GraphicSymbol = { kind: 'graphic', name: 'drawing', art: [] };

/** From now on, a graphic shows whatever a function gives. */
export function showArt(graphic: Instance, artNow: () => readonly Art[]): void {
  const symbol: GraphicSymbol = {
    ...BLANK_GRAPHIC,
    get art() {
      return artNow();
    },
  };
  graphic.placement = { ...graphic.placement, symbol };
}

export class Shape extends DisplayObject {
  static {
    defineClass(this, api.Shape);
  }

  /** @internal */
  static override readonly [BLANK_SYMBOL] = BLANK_GRAPHIC;
  #graphics: Graphics | undefined;

  get graphics(): Graphics {
    if (this.#graphics) return this.#graphics;
    const { instance } = this[PEER];
    // A pen draws in a clip. This one is on no display list, and its changes are the shape's.
    const paper = new Clip(instance.movie, instance, { symbol: BLANK, name: '' });
    paper.draw(...(instance.symbol as GraphicSymbol).art);
    showArt(instance, () => paper.art);
    return (this.#graphics = graphicsFor(paper));
  }
}

/** A shape tween. Only a timeline makes one. */
export class MorphShape extends DisplayObject {
  static {
    defineClass(this, api.MorphShape);
  }
}
