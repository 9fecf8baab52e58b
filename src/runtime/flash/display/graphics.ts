import { type Pen, penOf } from '../../features/drawing';
import { bitmapFill } from '../../features/pixels/attach';
import type { Fill } from '../../symbols/art';
import { IDENTITY } from '../../symbols/matrix';
import type { Clip } from '../../timeline/clip';
import { cutToTwip } from '../../timeline/posed';
import * as api from '../api';
import { colorWith, termsOf, within } from '../engine/conversions';
import { notInstantiable, oneOf } from '../engine/refusals';
import type { Matrix } from '../geom/matrix';
import { type Value, type int, uint, defineClass, required, toNumber } from '../language';
import type { Vector } from '../top-level';
import type { BitmapData } from './bitmap-data';
import { PIXELS } from './pixels';

const PAPER = Symbol('paper');
/** A gradient is drawn within this of the origin, and a matrix moves it into place. */
const GRADIENT_RADIUS = 819.2;
const MAX_LINE_WIDTH = 255;
const EIGHTH = Math.PI / 4;
/** How far out the control point of an eighth of a circle lies. */
const BULGE = 1 / Math.cos(EIGHTH / 2);
/** The quadratic curves that stand for a cubic one. */
const CUBIC_PIECES = 8;

type Radii = readonly [across: number, down: number];

let paperAwaited: Clip | undefined;

export function graphicsFor(clip: Clip): Graphics {
  paperAwaited = clip;
  return new Graphics();
}

export class Graphics {
  static {
    defineClass(this, api.Graphics);
  }

  /** @internal */
  readonly [PAPER]: Clip;
  readonly #pen: Pen;

  constructor() {
    if (!paperAwaited) throw notInstantiable('Graphics');
    this[PAPER] = paperAwaited;
    this.#pen = penOf(paperAwaited);
    paperAwaited = undefined;
  }

  clear(): void {
    this.#pen.clear();
  }

  copyFrom(source: Graphics): void {
    const { art } = required(source, 'sourceGraphics')[PAPER].drawing;
    this[PAPER].clear();
    this[PAPER].draw(...art);
  }

  /** With no thickness, what follows has no line. */
  lineStyle(
    thickness: number = NaN,
    color: uint = 0,
    alpha: number = 1,
    _pixelHinting: boolean = false,
    scaleMode: string = 'normal',
    caps: string | null = null,
    joints: string | null = null,
    miterLimit: number = 3,
  ): void {
    if (Number.isNaN(thickness)) return void this.#pen.lineStyle();
    this.#pen.lineStyle({
      width: cutToTwip(within(thickness, MAX_LINE_WIDTH)),
      color: colorWith(color, alpha),
      unscaled: scaleMode === 'none',
      cap: caps === 'none' ? 'butt' : caps === 'square' ? caps : undefined,
      join: joints === 'miter' || joints === 'bevel' ? joints : undefined,
      miterLimit: within(miterLimit, MAX_LINE_WIDTH),
    });
  }

  lineGradientStyle(
    type: string,
    colors: Value[],
    alphas: Value[],
    ratios: Value[],
    matrix: Matrix | null = null,
    spreadMethod: string = 'pad',
    _interpolationMethod: string = 'rgb',
    focalPointRatio: number = 0,
  ): void {
    this.#paintLine(
      gradientOf(type, colors, alphas, ratios, matrix, spreadMethod, focalPointRatio),
    );
  }

  lineBitmapStyle(
    bitmap: BitmapData,
    matrix: Matrix | null = null,
    repeat: boolean = true,
    smooth: boolean = false,
  ): void {
    this.#paintLine(this.#pattern(bitmap, matrix, repeat, smooth));
  }

  beginFill(color: uint, alpha: number = 1): void {
    this.#pen.beginFill(colorWith(color, alpha));
  }

  beginGradientFill(
    type: string,
    colors: Value[],
    alphas: Value[],
    ratios: Value[],
    matrix: Matrix | null = null,
    spreadMethod: string = 'pad',
    _interpolationMethod: string = 'rgb',
    focalPointRatio: number = 0,
  ): void {
    this.#pen.beginFill(
      gradientOf(type, colors, alphas, ratios, matrix, spreadMethod, focalPointRatio),
    );
  }

  beginBitmapFill(
    bitmap: BitmapData,
    matrix: Matrix | null = null,
    repeat: boolean = true,
    smooth: boolean = false,
  ): void {
    this.#pen.beginFill(this.#pattern(bitmap, matrix, repeat, smooth));
  }

  endFill(): void {
    this.#pen.endFill();
  }

  moveTo(x: number, y: number): void {
    this.#pen.moveTo(x, y);
  }

  lineTo(x: number, y: number): void {
    this.#pen.lineTo(x, y);
  }

  curveTo(controlX: number, controlY: number, anchorX: number, anchorY: number): void {
    this.#pen.curveTo(controlX, controlY, anchorX, anchorY);
  }

  cubicCurveTo(
    controlX1: number,
    controlY1: number,
    controlX2: number,
    controlY2: number,
    anchorX: number,
    anchorY: number,
  ): void {
    const [startX, startY] = this.#pen.point;
    for (let piece = 0; piece < CUBIC_PIECES; piece++) {
      const [controlX, x] = quadraticPiece([startX, controlX1, controlX2, anchorX], piece);
      const [controlY, y] = quadraticPiece([startY, controlY1, controlY2, anchorY], piece);
      this.#pen.curveTo(controlX, controlY, x, y);
    }
  }

  drawRect(x: number, y: number, width: number, height: number): void {
    this.#pen
      .moveTo(x, y)
      .lineTo(x + width, y)
      .lineTo(x + width, y + height)
      .lineTo(x, y + height)
      .lineTo(x, y);
  }

  drawRoundRect(
    x: number,
    y: number,
    width: number,
    height: number,
    ellipseWidth: number,
    ellipseHeight: number = NaN,
  ): void {
    const radii: Radii = [
      ellipseWidth / 2,
      (Number.isNaN(ellipseHeight) ? ellipseWidth : ellipseHeight) / 2,
    ];
    this.#roundRect(x, y, width, height, [radii, radii, radii, radii]);
  }

  drawRoundRectComplex(
    x: number,
    y: number,
    width: number,
    height: number,
    topLeftRadius: number,
    topRightRadius: number,
    bottomLeftRadius: number,
    bottomRightRadius: number,
  ): void {
    const corners = [bottomRightRadius, bottomLeftRadius, topLeftRadius, topRightRadius];
    this.#roundRect(
      x,
      y,
      width,
      height,
      corners.map((radius) => [radius, radius]),
    );
  }

  drawCircle(x: number, y: number, radius: number): void {
    this.drawEllipse(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  drawEllipse(x: number, y: number, width: number, height: number): void {
    this.drawRoundRect(x, y, width, height, width, height);
  }

  /** The commands are `GraphicsPathCommand`'s. Overlaps leave holes, whatever the winding. */
  drawPath(commands: Vector<int>, data: Vector<number>, _winding: string = 'evenOdd'): void {
    let at = 0;
    const next = (): number => data[at++] as number;
    for (const command of required(commands, 'commands')) {
      // The wide commands take room for a curve.
      if (command === 4 || command === 5) at += 2;
      if (at >= required(data, 'data').length) return;
      if (command === 1 || command === 4) this.moveTo(next(), next());
      else if (command === 2 || command === 5) this.lineTo(next(), next());
      else if (command === 3) this.curveTo(next(), next(), next(), next());
      else if (command === 6) this.cubicCurveTo(next(), next(), next(), next(), next(), next());
    }
  }

  #pattern(bitmap: BitmapData, matrix: Matrix | null, tiled: boolean, smooth: boolean): Fill {
    const pixels = required(bitmap, 'bitmap')[PIXELS];
    return bitmapFill(this[PAPER], pixels, {
      matrix: matrix ? termsOf(matrix) : undefined,
      tiled,
      smooth,
    });
  }

  #paintLine(fill: Fill): void {
    const { stroke } = this.#pen;
    if (stroke) this.#pen.lineStyle({ ...stroke, fill });
  }

  /** The corners go clockwise from the bottom right, as the pen does. */
  #roundRect(x: number, y: number, width: number, height: number, corners: readonly Radii[]): void {
    const fitted = (radius: number, side: number): number =>
      Math.sign(side) * Math.min(Math.abs(radius), Math.abs(side / 2));
    let start: [number, number] | undefined;
    for (const [corner, radii] of corners.entries()) {
      const [across, down] = [fitted(radii[0], width), fitted(radii[1], height)];
      const centerX = corner === 0 || corner === 3 ? x + width - across : x + across;
      const centerY = corner < 2 ? y + height - down : y + down;
      const at = (eighths: number, reach = 1): [number, number] => {
        const angle = (2 * corner + eighths) * EIGHTH;
        const snapped = (share: number): number => Math.round(share * reach * 1e12) / 1e12;
        return [
          centerX + across * snapped(Math.cos(angle)),
          centerY + down * snapped(Math.sin(angle)),
        ];
      };
      if (start) this.#pen.lineTo(...at(0));
      else this.#pen.moveTo(...(start = at(0)));
      this.#pen.curveTo(...at(0.5, BULGE), ...at(1)).curveTo(...at(1.5, BULGE), ...at(2));
    }
    if (start) this.#pen.lineTo(...start);
  }
}

/** Along one axis, the control point and the end of a piece of a cubic curve. */
function quadraticPiece(
  [a, b, c, d]: readonly [number, number, number, number],
  piece: number,
): [number, number] {
  const at = (step: number): number => {
    const [t, rest] = [step / CUBIC_PIECES, 1 - step / CUBIC_PIECES];
    return rest ** 3 * a + 3 * rest * t * (rest * b + t * c) + t ** 3 * d;
  };
  return [2 * at(piece + 0.5) - (at(piece) + at(piece + 1)) / 2, at(piece + 1)];
}

function gradientOf(
  type: string,
  colors: unknown[],
  alphas: unknown[] | null,
  ratios: unknown[] | null,
  matrix: Matrix | null,
  spreadMethod: string,
  focus: number,
): Fill {
  const kind = oneOf(['linear', 'radial'], type, 'type');
  const count = Math.min(
    required(colors, 'colors').length,
    alphas?.length ?? Infinity,
    ratios?.length ?? Infinity,
  );
  const stops = Array.from({ length: count }, (_, at) => {
    const offset = ratios ? Math.min(uint(ratios[at]), 255) / 255 : at / (count - 1) || 0;
    return [offset, colorWith(uint(colors[at]), alphas ? toNumber(alphas[at]) : 1)] as const;
  });
  const spread = spreadMethod === 'reflect' || spreadMethod === 'repeat' ? spreadMethod : undefined;
  const gradient = { stops, matrix: matrix ? termsOf(matrix) : IDENTITY, spread } as const;
  if (kind === 'linear')
    return { kind, from: [-GRADIENT_RADIUS, 0], to: [GRADIENT_RADIUS, 0], ...gradient };
  return { kind, center: [0, 0], radius: GRADIENT_RADIUS, focus: focus || 0, ...gradient };
}
