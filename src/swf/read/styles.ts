import type { Color, Fill, Point, Stops, Stroke } from '../../runtime/symbols/art';
import { IDENTITY, type Matrix, TWIPS_PER_PIXEL } from '../../runtime/symbols/matrix';
import { BitmapFillFlag, CAPS, FillType, GRADIENT_REACH, JOINS, SPREADS } from '../format';
import { type Cursor, pixels } from './cursor';
import type { Library } from './library';
import { Damage } from './limits';
import { compact, inSteps, matrixInUnits, rounded, unless } from './tidy';

/** A value at the start and the end of a shape tween. In a plain shape they are one. */
export type Ends<T> = readonly [start: T, end: T];

export interface Styles {
  /** A fill whose bitmap is missing paints nothing. */
  readonly fills: readonly (Ends<Fill> | undefined)[];
  readonly strokes: readonly Ends<Stroke>[];
}

export interface StyleFormat {
  /** That of DefineShape, 1 to 4. A morph's styles are like those of 3 or 4. */
  readonly version: number;
  /** A morph gives each colour, width and matrix twice. */
  readonly isMorph: boolean;
}

/** Flash's own publisher leaves fills with this id behind, and no edge uses them. */
const NO_BITMAP = 0xffff;
const LINEAR_RGB = 0x10;
const CLEAR: Color = '#00000000';

/** Reads one shape's lists of fills and strokes. */
export class StyleReader {
  constructor(
    private readonly input: Cursor,
    private readonly format: StyleFormat,
    private readonly library: Library,
    /** Told of each detail that a canvas cannot draw. */
    private readonly lose: (detail: string) => void,
  ) {}

  read(): Styles {
    return { fills: this.list(() => this.fill()), strokes: this.list(() => this.stroke()) };
  }

  /** Older files mark every bitmap as smooth, and the player smooths none of them. */
  private get canSmooth(): boolean {
    return this.library.file.version >= 8;
  }

  private list<T>(item: () => T): T[] {
    const short = this.input.u8();
    const length = short === 0xff && this.format.version > 1 ? this.input.u16() : short;
    this.library.file.budget.spend('records', length);
    return Array.from({ length }, item);
  }

  private ends<T>(value: () => T): Ends<T> {
    const start = value();
    return [start, this.format.isMorph ? value() : start];
  }

  private color(): Color {
    return this.input.color(this.format.version >= 3);
  }

  private fill(): Ends<Fill> | undefined {
    const type = this.input.u8();
    if (type === FillType.solid) return this.ends(() => this.color());
    if (type === FillType.linear || type === FillType.radial || type === FillType.focal) {
      return this.gradient(type);
    }
    if (type >> 2 === FillType.bitmap >> 2) return this.bitmapFill(type);
    throw new Damage(`it has a fill of the unknown type ${type}`);
  }

  private gradient(type: number): Ends<Fill> {
    const { input } = this;
    const matrices = this.ends(() => input.matrix());
    const flags = input.u8();
    if (flags & LINEAR_RGB) this.lose('A gradient is mixed in ordinary RGB, not linear.');
    const stops = Array.from({ length: flags & 0x0f }, () =>
      this.ends((): Stops[number] => [inSteps(input.u8() / 255, 255), this.color()]),
    );
    const foci = this.ends(() => (type === FillType.focal ? inSteps(input.s16() / 256, 256) : 0));
    if (stops.length === 0) return [CLEAR, CLEAR];
    return bothEnds((end) => {
      const look = { stops: rising(stops.map((stop) => stop[end])), spread: SPREADS[flags >> 6] };
      const matrix = matrixInUnits(matrices[end], GRADIENT_REACH);
      // A tween moves a gradient's matrix evenly, which moving its points would not match.
      const keepsMatrix = this.format.isMorph;
      if (type === FillType.linear) {
        return compact<Exclude<Fill, Color>>({
          kind: 'linear',
          ...placeLinear(matrix, keepsMatrix),
          ...look,
        });
      }
      const focus = foci.some(Boolean) ? Math.max(-1, Math.min(1, foci[end])) : undefined;
      const place = placeRadial(matrix, keepsMatrix || focus !== undefined);
      return compact<Exclude<Fill, Color>>({ kind: 'radial', ...place, focus, ...look });
    });
  }

  private bitmapFill(type: number): Ends<Fill> | undefined {
    const id = this.input.u16();
    const matrices = this.ends(() => matrixInUnits(this.input.matrix(), 1 / TWIPS_PER_PIXEL));
    const bitmap = id === NO_BITMAP ? undefined : this.library.bitmap(id);
    if (!bitmap) return undefined;
    return bothEnds((end) =>
      compact<Exclude<Fill, Color>>({
        kind: 'bitmap',
        bitmap,
        matrix: this.format.isMorph ? matrices[end] : unless(IDENTITY, matrices[end]),
        tiled: unless(false, !(type & BitmapFillFlag.clipped)),
        smooth: unless(false, this.canSmooth && !(type & BitmapFillFlag.hardEdged)),
      }),
    );
  }

  private stroke(): Ends<Stroke> {
    const { input } = this;
    const widths = this.ends(() => pixels(input.u16()));
    if (this.format.version < 4) {
      const colors = this.ends(() => this.color());
      return bothEnds((end) => ({ color: colors[end], width: widths[end] }));
    }
    const [cap, join, isFilled] = [CAPS[input.bits(2)], JOINS[input.bits(2)], input.flag()];
    const [keepsAcross, keepsDown, isHinted] = [input.flag(), input.flag(), input.flag()];
    const unscaled = unless(false, keepsAcross && keepsDown);
    const endCap = CAPS[input.u8() & 0b11];
    if (keepsAcross !== keepsDown) this.lose('A line thickens with both axes, not with one.');
    if (isHinted) this.lose('A line is not snapped to whole pixels.');
    if (endCap !== cap) this.lose('A line has its first cap at both ends.');
    const miterLimit = join === 'miter' ? inSteps(input.u16() / 256, 256) : undefined;
    const paints = isFilled ? this.fill() : this.ends(() => this.color());
    return bothEnds((end) => {
      const paint = paints?.[end] ?? CLEAR;
      const [color, fill] = typeof paint === 'string' ? [paint] : ['#000000' as const, paint];
      if (fill?.kind === 'radial' && fill.matrix)
        this.lose('A line’s radial gradient is drawn in one colour.');
      return compact({ color, width: widths[end], fill, cap, join, miterLimit, unscaled });
    });
  }
}

export function bothEnds<T>(valueAt: (end: 0 | 1) => T): Ends<T> {
  return [valueAt(0), valueAt(1)];
}

function rising(stops: Stops): Stops {
  let reached = 0;
  return stops.map(([offset, color]) => [(reached = Math.max(reached, offset)), color]);
}

/** However it is squashed or slanted, a linear gradient is that between two points. */
function placeLinear(
  matrix: Matrix,
  keepsMatrix: boolean,
): { from: Point; to: Point; matrix?: Matrix } {
  const { a, b, c, d, tx, ty } = matrix;
  // Its bands run along (c, d), so it runs at a right angle to that.
  const share = (a * d - b * c) / (c * c + d * d);
  if (keepsMatrix || !share) return { from: [-1, 0], to: [1, 0], matrix };
  const [dx, dy] = [share * d, -share * c];
  const decimals = Math.hypot(dx, dy) > 5 ? 2 : 4;
  const end = (side: number): Point => [
    rounded(tx + side * dx, decimals),
    rounded(ty + side * dy, decimals),
  ];
  return { from: end(-1), to: end(1) };
}

function placeRadial(
  matrix: Matrix,
  keepsMatrix: boolean,
): { center: Point; radius: number; matrix?: Matrix } {
  const { a, b, c, d, tx, ty } = matrix;
  const isCircle = (a === d && b === -c) || (a === -d && b === c);
  if (keepsMatrix || !isCircle) return { center: [0, 0], radius: 1, matrix };
  return { center: [tx, ty], radius: rounded(Math.hypot(a, b), 3) };
}
