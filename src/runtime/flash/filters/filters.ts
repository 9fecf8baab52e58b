/** A filter is an object of plain fields, which are read when it is applied. */
import { colorMatrix } from '../../features/effects/filters';
import type { Point as Place, Stops } from '../../symbols/art';
import type { Blurring, Filter, Side } from '../../symbols/effects';
import * as api from '../api';
import type { BitmapData } from '../display/bitmap-data';
import { PIXELS } from '../display/pixels';
import { colorWith, within } from '../engine/conversions';
import type { Point } from '../geom/point';
import {
  type Value,
  type int,
  uint,
  defineClass,
  numbered,
  toNumber,
  ArgumentError,
} from '../language';

export const TO_FILTER = Symbol('to filter');

const MOST_STOPS = 16;
const LARGEST_MATRIX = 15;
const SIDES: readonly Side[] = ['inner', 'outer'];
const MODES = ['clamp', 'ignore', 'color'] as const;

export class BitmapFilterQuality {
  static {
    defineClass(this, api.BitmapFilterQuality);
  }

  static readonly LOW: uint = 1;
  static readonly MEDIUM: uint = 2;
  static readonly HIGH: uint = 3;
}

export class BitmapFilterType {
  static {
    defineClass(this, api.BitmapFilterType);
  }

  static readonly FULL = 'full';
  static readonly INNER = 'inner';
  static readonly OUTER = 'outer';
}

export class DisplacementMapFilterMode {
  static {
    defineClass(this, api.DisplacementMapFilterMode);
  }

  static readonly CLAMP = 'clamp';
  static readonly COLOR = 'color';
  static readonly IGNORE = 'ignore';
  static readonly WRAP = 'wrap';
}

export class BitmapFilter {
  static {
    defineClass(this, api.BitmapFilter);
  }

  clone(): BitmapFilter {
    const fields = Object.entries(this).map(([name, value]: [string, unknown]) => [
      name,
      Array.isArray(value) ? [...(value as unknown[])] : value,
    ]);
    return Object.assign(
      Object.create(Object.getPrototypeOf(this) as object),
      Object.fromEntries(fields),
    ) as BitmapFilter;
  }

  /** @internal */
  [TO_FILTER](): Filter {
    throw numbered(
      ArgumentError,
      2005,
      'Parameter 0 is of the incorrect type. Should be type Filter.',
    );
  }
}

export class BlurFilter extends BitmapFilter {
  static {
    defineClass(this, api.BlurFilter);
  }

  constructor(
    public blurX: number = 4,
    public blurY: number = 4,
    public quality: int = 1,
  ) {
    super();
  }

  /** @internal */
  override [TO_FILTER](): Filter {
    return { kind: 'blur', ...blurringOf(this) };
  }
}

export class GlowFilter extends BitmapFilter {
  static {
    defineClass(this, api.GlowFilter);
  }

  constructor(
    public color: uint = 0xff0000,
    public alpha: number = 1,
    public blurX: number = 6,
    public blurY: number = 6,
    public strength: number = 2,
    public quality: int = 1,
    public inner: boolean = false,
    public knockout: boolean = false,
  ) {
    super();
  }

  /** @internal */
  override [TO_FILTER](): Filter {
    return {
      kind: 'glow',
      ...shadingOf(this),
      color: colorWith(this.color, this.alpha),
      inner: this.inner,
    };
  }
}

export class DropShadowFilter extends BitmapFilter {
  static {
    defineClass(this, api.DropShadowFilter);
  }

  constructor(
    public distance: number = 4,
    public angle: number = 45,
    public color: uint = 0,
    public alpha: number = 1,
    public blurX: number = 4,
    public blurY: number = 4,
    public strength: number = 1,
    public quality: int = 1,
    public inner: boolean = false,
    public knockout: boolean = false,
    public hideObject: boolean = false,
  ) {
    super();
  }

  /** @internal */
  override [TO_FILTER](): Filter {
    const { inner, hideObject } = this;
    return {
      kind: 'dropShadow',
      ...castOf(this),
      color: colorWith(this.color, this.alpha),
      inner,
      hideObject,
    };
  }
}

export class BevelFilter extends BitmapFilter {
  static {
    defineClass(this, api.BevelFilter);
  }

  constructor(
    public distance: number = 4,
    public angle: number = 45,
    public highlightColor: uint = 0xffffff,
    public highlightAlpha: number = 1,
    public shadowColor: uint = 0,
    public shadowAlpha: number = 1,
    public blurX: number = 4,
    public blurY: number = 4,
    public strength: number = 1,
    public quality: int = 1,
    public type: string = 'inner',
    public knockout: boolean = false,
  ) {
    super();
  }

  /** @internal */
  override [TO_FILTER](): Filter {
    const highlight = colorWith(this.highlightColor, this.highlightAlpha);
    const shadow = colorWith(this.shadowColor, this.shadowAlpha);
    return { kind: 'bevel', ...castOf(this), highlight, shadow, type: sideOf(this) };
  }
}

export class GradientGlowFilter extends BitmapFilter {
  static {
    defineClass(this, api.GradientGlowFilter);
  }

  constructor(
    public distance: number = 4,
    public angle: number = 45,
    public colors: Value[] | null = null,
    public alphas: Value[] | null = null,
    public ratios: Value[] | null = null,
    public blurX: number = 4,
    public blurY: number = 4,
    public strength: number = 1,
    public quality: int = 1,
    public type: string = 'inner',
    public knockout: boolean = false,
  ) {
    super();
  }

  /** @internal */
  override [TO_FILTER](): Filter {
    return { kind: 'gradientGlow', ...castOf(this), stops: stopsOf(this), type: sideOf(this) };
  }
}

export class GradientBevelFilter extends BitmapFilter {
  static {
    defineClass(this, api.GradientBevelFilter);
  }

  constructor(
    public distance: number = 4,
    public angle: number = 45,
    public colors: Value[] | null = null,
    public alphas: Value[] | null = null,
    public ratios: Value[] | null = null,
    public blurX: number = 4,
    public blurY: number = 4,
    public strength: number = 1,
    public quality: int = 1,
    public type: string = 'inner',
    public knockout: boolean = false,
  ) {
    super();
  }

  /** @internal */
  override [TO_FILTER](): Filter {
    return { kind: 'gradientBevel', ...castOf(this), stops: stopsOf(this), type: sideOf(this) };
  }
}

export class ColorMatrixFilter extends BitmapFilter {
  static {
    defineClass(this, api.ColorMatrixFilter);
  }

  /** A row for each of red, green, blue and alpha: the shares of those four, and a number to add. */
  matrix: Value[];

  constructor(matrix: Value[] | null = null) {
    super();
    this.matrix = matrix ? numbersIn(matrix, 20) : [...colorMatrix().matrix];
  }

  /** @internal */
  override [TO_FILTER](): Filter {
    return { kind: 'colorMatrix', matrix: numbersIn(this.matrix, 20) };
  }
}

export class ConvolutionFilter extends BitmapFilter {
  static {
    defineClass(this, api.ConvolutionFilter);
  }

  constructor(
    public matrixX: number = 0,
    public matrixY: number = 0,
    public matrix: Value[] | null = null,
    public divisor: number = 1,
    public bias: number = 0,
    public preserveAlpha: boolean = true,
    public clamp: boolean = true,
    public color: uint = 0,
    public alpha: number = 0,
  ) {
    super();
  }

  /** @internal */
  override [TO_FILTER](): Filter {
    const [matrixX, matrixY] = [
      Math.floor(within(this.matrixX, LARGEST_MATRIX)),
      Math.floor(within(this.matrixY, LARGEST_MATRIX)),
    ];
    const { preserveAlpha, clamp } = this;
    return {
      ...{
        kind: 'convolution',
        matrixX,
        matrixY,
        matrix: numbersIn(this.matrix, matrixX * matrixY),
      },
      ...{ divisor: finite(this.divisor), bias: finite(this.bias), preserveAlpha, clamp },
      color: colorWith(this.color, this.alpha),
    };
  }
}

export class DisplacementMapFilter extends BitmapFilter {
  static {
    defineClass(this, api.DisplacementMapFilter);
  }

  constructor(
    public mapBitmap: BitmapData | null = null,
    public mapPoint: Point | null = null,
    public componentX: uint = 0,
    public componentY: uint = 0,
    public scaleX: number = 0,
    public scaleY: number = 0,
    public mode: string = 'wrap',
    public color: uint = 0,
    public alpha: number = 0,
  ) {
    super();
  }

  /** @internal */
  override [TO_FILTER](): Filter {
    const { componentX, componentY, mapBitmap } = this;
    const mapPoint: Place = [finite(this.mapPoint?.x), finite(this.mapPoint?.y)];
    return {
      ...{ kind: 'displacementMap', map: mapBitmap?.[PIXELS], mapPoint, componentX, componentY },
      ...{ scaleX: finite(this.scaleX), scaleY: finite(this.scaleY) },
      mode: MODES.find((mode) => mode === this.mode) ?? 'wrap',
      color: colorWith(this.color, this.alpha),
    };
  }
}

type Shading = Blurring & { strength: number; knockout: boolean };
type Cast = Shading & { distance: number; angle: number };

function finite(value: unknown): number {
  const number = toNumber(value);
  return Number.isFinite(number) ? number : 0;
}

function numbersIn(list: unknown[] | null, length: number): number[] {
  return Array.from({ length }, (_, at) => finite(list?.[at]));
}

function blurringOf({ blurX, blurY, quality }: Blurring): Blurring {
  return { blurX: within(blurX, 255), blurY: within(blurY, 255), quality: within(quality, 15) };
}

function shadingOf(filter: Shading): Shading {
  return {
    ...blurringOf(filter),
    strength: within(filter.strength, 255),
    knockout: filter.knockout,
  };
}

function castOf(filter: Cast): Cast {
  return { ...shadingOf(filter), distance: finite(filter.distance), angle: finite(filter.angle) };
}

function sideOf({ type }: { type: string }): Side {
  return SIDES.find((side) => side === type) ?? 'full';
}

function stopsOf({
  colors,
  alphas,
  ratios,
}: Pick<GradientGlowFilter, 'colors' | 'alphas' | 'ratios'>): Stops {
  return Array.from(colors?.slice(0, MOST_STOPS) ?? [], (rgb, at) => [
    Math.floor(within(finite(ratios?.[at]), 255)) / 255,
    colorWith(uint(rgb), finite(alphas?.[at] ?? 1)),
  ]);
}
