import type { Art, Fill, Point, Segment, Shape, Stroke } from '../symbols/art';
import type { Clip } from '../timeline/clip';
import { TWIPS_PER_PIXEL } from '../symbols/matrix';

/** A shape that is still being drawn. */
interface Sketch extends Shape {
  readonly path: Segment[];
}

/** Flash's drawing API. Every method returns the pen, so calls can be chained as EaselJS's are. */
export class Pen {
  private finished: Art[] = [];
  private fill: Sketch | undefined;
  /** Lines that wait for the fill to end, since they are drawn over it. */
  private outlines: Sketch[] = [];
  private line: Sketch | undefined;
  private position: Point = [0, 0];
  private start: Point = this.position;
  private drawn: readonly Art[] | undefined;

  constructor(private readonly clip: Clip) {}

  /** @internal Worked out when it is looked at, so that a stroke costs the same in a large drawing. */
  get art(): readonly Art[] {
    const open = (): Shape[] =>
      [this.fill, ...this.outlines, this.line].flatMap((sketch) =>
        sketch?.path.length ? { ...sketch, path: [...sketch.path] } : [],
      );
    return (this.drawn ??= [...this.finished, ...open()]);
  }

  /** @internal Where it stands. */
  get point(): Point {
    return this.clip.drawing === this ? this.position : [0, 0];
  }

  get stroke(): Stroke | undefined {
    return this.clip.drawing === this ? this.line?.stroke : undefined;
  }

  /** With no stroke, what follows has no line. */
  lineStyle(stroke?: Stroke): this {
    this.change();
    if (this.line?.path.length) (this.fill ? this.outlines : this.finished).push(this.line);
    this.line = stroke && { kind: 'shape', path: [], stroke };
    return this;
  }

  beginFill(fill: Fill): this {
    this.endFill();
    this.fill = { kind: 'shape', path: [], fill };
    return this;
  }

  endFill(): this {
    this.change();
    this.close();
    const { fill } = this;
    this.fill = undefined;
    if (fill?.path.length) this.finished.push(fill);
    for (const outline of this.outlines.splice(0)) this.finished.push(outline);
    this.start = this.position;
    return this.lineStyle(this.line?.stroke);
  }

  moveTo(x: number, y: number): this {
    this.change();
    this.close();
    this.start = this.position = [cut(x), cut(y)];
    return this;
  }

  lineTo(x: number, y: number): this {
    return this.add(['L', cut(x), cut(y)], [cut(x), cut(y)]);
  }

  curveTo(controlX: number, controlY: number, x: number, y: number): this {
    return this.add(['Q', cut(controlX), cut(controlY), cut(x), cut(y)], [cut(x), cut(y)]);
  }

  /** Wipes the drawing, and forgets the line and the fill. */
  clear(): this {
    this.clip.clear();
    return this;
  }

  private add(segment: Segment, end: Point): this {
    this.change();
    for (const sketch of [this.fill, this.line]) {
      const isFresh = sketch?.path.length === 0 || this.position === this.start;
      if (isFresh) sketch?.path.push(['M', ...this.position]);
      sketch?.path.push(segment);
    }
    this.position = end;
    return this;
  }

  /** A fill that is left open is closed by a straight edge, which the line follows too. */
  private close(): void {
    const { position, start } = this;
    if (!this.fill || (position[0] === start[0] && position[1] === start[1])) return;
    this.add(['L', ...start], position);
  }

  private change(): void {
    const { clip } = this;
    clip.movie.willChange(clip);
    this.drawn = undefined;
    if (clip.drawing === this) return;
    // `clear` or `draw` has replaced the drawing since the last stroke.
    this.finished = [...clip.drawing.art];
    this.outlines = [];
    this.fill = this.line = undefined;
    this.start = this.position = [0, 0];
    clip.drawing = this;
  }
}

const pens = new WeakMap<Clip, Pen>();

/** The pen that draws beneath a clip's children. */
export function penOf(clip: Clip): Pen {
  const pen = pens.get(clip) ?? new Pen(clip);
  pens.set(clip, pen);
  return pen;
}

/** To a whole twip. What is not a number becomes 0, as in Flash. */
function cut(pixels: number): number {
  return ((pixels * TWIPS_PER_PIXEL) | 0) / TWIPS_PER_PIXEL;
}
