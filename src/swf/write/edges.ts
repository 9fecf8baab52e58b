import type { Path, Point } from '../../runtime/symbols/art';
import { TWIPS_PER_PIXEL } from '../../runtime/symbols/matrix';
import { type Bytes, signedWidth } from '../bytes';

const MAX_EDGE_BITS = 17;

/** Styles count from 1, and 0 is none. */
interface StyleChange {
  readonly moveTo?: Point;
  readonly fill?: number;
  readonly stroke?: number;
  readonly newStyles?: Bytes;
}

interface Drawing {
  readonly path: Path;
  readonly fill?: number;
  readonly stroke?: number;
  /** The paths that must each be closed, as a fill needs. In a shape tween they are both ends. */
  readonly closing: readonly Path[];
}

/** Writes the records of one shape or glyph. */
export class EdgeWriter {
  private pen: Point = [0, 0];

  /** `unit` is how many of the file's units make one of a path's. */
  constructor(
    private readonly out: Bytes,
    private readonly styleBits: number,
    private readonly unit: number = TWIPS_PER_PIXEL,
  ) {
    out.align().bits(4, styleBits, styleBits);
  }

  draw({ path, fill, stroke, closing }: Drawing): this {
    let start = 0;
    path.forEach((segment, index) => {
      if (segment[0] === 'M') {
        start = index;
        this.change({ moveTo: this.endOf(path, index), fill, stroke });
      } else {
        const control = segment[0] === 'Q' ? [this.point(segment[1], segment[2])] : [];
        this.edge([...control, this.endOf(path, index)]);
      }
      const isOpen = (each: Path): boolean =>
        this.endOf(each, start).join() !== this.endOf(each, index).join();
      if ((path[index + 1]?.[0] ?? 'M') !== 'M' || !closing.some(isOpen)) return;
      // The stroke must not follow the edge that closes a fill.
      if (stroke) this.change({ stroke: 0 });
      this.edge([this.endOf(path, start)]);
    });
    return this;
  }

  /** What is drawn next paints over all before it. */
  restyle(newStyles: Bytes): void {
    this.change({ moveTo: [0, 0], fill: 0, stroke: 0, newStyles });
  }

  end(): Bytes {
    return this.out.bits(6, 0).align();
  }

  private endOf(path: Path, index: number): Point {
    const [x, y] = path[index]?.slice(-2) as [number, number];
    return this.point(x, y);
  }

  private point(x: number, y: number): Point {
    return [Math.round(x * this.unit), Math.round(y * this.unit)];
  }

  private change({ moveTo, fill, stroke, newStyles }: StyleChange): void {
    const { out, styleBits } = this;
    const fields = [newStyles, stroke, fill, undefined, moveTo];
    out.bits(1, false, ...fields.map((field) => field !== undefined));
    if (moveTo) out.sized(5, ...(this.pen = moveTo));
    if (fill !== undefined) out.bits(styleBits, fill);
    if (stroke !== undefined) out.bits(styleBits, stroke);
    if (newStyles) out.append(newStyles).bits(4, styleBits, styleBits);
  }

  /** One point makes a straight edge, two a curve. */
  private edge(points: readonly Point[]): void {
    const deltas = points.flatMap((point) => {
      const delta = [point[0] - this.pen[0], point[1] - this.pen[1]];
      this.pen = point;
      return delta;
    });
    const width = Math.max(2, signedWidth(deltas));
    if (width > MAX_EDGE_BITS) throw new RangeError('An edge over 3276 px is too long for a SWF');
    const isStraight = points.length === 1;
    this.out.bits(1, true, isStraight).bits(4, width - 2);
    if (isStraight) this.out.bits(1, true);
    this.out.bits(width, ...deltas);
  }
}
