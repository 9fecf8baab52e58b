import { bitmapFill } from '../../features/pixels/attach';
import { BitmapData as Pixels } from '../../features/pixels/bitmap-data';
import { type Art, type Fill, shape } from '../../symbols/art';
import { rect } from '../../symbols/paths';
import * as api from '../api';
import { PEER } from '../engine/peer';
import { oneOf } from '../engine/refusals';
import { defineClass, NULL } from '../language';
import { BitmapData } from './bitmap-data';
import { BLANK_SYMBOL, DisplayObject } from './display-object';
import { BLANK_GRAPHIC, showArt } from './shape';

export class Bitmap extends DisplayObject {
  static {
    defineClass(this, api.Bitmap);
  }

  /** @internal */
  static override readonly [BLANK_SYMBOL] = BLANK_GRAPHIC;
  #data: BitmapData | null;
  #snapping: string;
  #smoothing: boolean;
  #drawn: { source: BitmapData['source']; art: readonly Art[] } | undefined;

  /** A class that is linked to a picture shows that picture. */
  constructor(
    bitmapData: BitmapData | null = null,
    pixelSnapping: string = 'auto',
    smoothing: boolean = false,
  ) {
    super();
    const { engine, instance } = this[PEER];
    const picture = engine.linkage.of(new.target)?.bitmap;
    this.#data = picture ? BitmapData.of(picture) : bitmapData;
    this.#snapping = pixelSnapping;
    this.#smoothing = smoothing;
    showArt(instance, () => this.#art());
  }

  get bitmapData(): BitmapData {
    return this.#data ?? NULL;
  }
  set bitmapData(data: BitmapData | null) {
    this[PEER].engine.movie.willChange(this[PEER].instance);
    this.#data = data;
  }

  get smoothing(): boolean {
    return this.#smoothing;
  }
  set smoothing(smoothing: boolean) {
    this[PEER].engine.movie.willChange(this[PEER].instance);
    this.#smoothing = smoothing;
    this.#drawn = undefined;
  }

  get pixelSnapping(): string {
    return this.#snapping;
  }
  set pixelSnapping(snapping: string) {
    this.#snapping = oneOf(['auto', 'always', 'never'], snapping, 'pixelSnapping');
  }

  /** A picture whose pixels no script has touched is left for the browser to decode. */
  #art(): readonly Art[] {
    const source = this.#data?.source;
    if (!source) return BLANK_GRAPHIC.art;
    if (this.#drawn?.source === source) return this.#drawn.art;
    const [{ instance }, smooth] = [this[PEER], this.#smoothing];
    const fill: Fill =
      source instanceof Pixels
        ? bitmapFill(instance, source, { smooth })
        : { kind: 'bitmap', bitmap: source, smooth };
    this.#drawn = { source, art: [shape(rect(0, 0, source.width, source.height), fill)] };
    return this.#drawn.art;
  }
}
