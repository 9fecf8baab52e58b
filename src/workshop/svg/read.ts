/** Reads an SVG file as a graphic. What a Flash shape cannot be is refused, with its line and a remedy. */
import { XmlElement } from '@rgrove/parse-xml';
import type { Fill, Shape, Stroke } from '../../runtime/symbols/art';
import { type Bounds, artBounds, boundsOf, overlap } from '../../runtime/symbols/geometry';
import { IDENTITY, type Matrix, concat, toTwip } from '../../runtime/symbols/matrix';
import type { GraphicSymbol } from '../../runtime/symbols/symbol';
import { compact, unless } from '../../swf/read/tidy';
import { clipped } from './clipping';
import { SvgDocument, childrenOf, hrefOf, numbersIn, tagOf, viewBoxOf } from './document';
import { colorIn, gradientOf, opacityIn } from './gradients';
import { OUTLINED, inTwips, outlineOf } from './outlines';
import { type Painted, fromUnitBox, paintServerOf } from './paint-server';
import { FADED_PICTURE, type PictureAt, imageShape, patternOf } from './pictures';
import {
  MARK_ID,
  type Place,
  boundsFrom,
  fillsBox,
  fitted,
  fittedInPlace,
  pointsOf,
} from './place';
import type { Style } from './styles';

export interface SvgOptions {
  readonly name: string;
  /** With none, the drawing's own origin is the symbol's. */
  readonly place?: Place;
  readonly pictureAt: PictureAt;
}

/** What an element has from those round it. */
interface Context {
  readonly style: Style;
  readonly matrix: Matrix;
  readonly opacity: number;
  readonly depth: number;
  /** Inside a clip path only outlines count. */
  readonly isClip?: boolean;
}

const MOST_ELEMENTS = 100_000;
const DEEPEST = 200;
const TO_PATHS = 'convert it to paths (in Inkscape, Path > Object to Path)';
const STROKE_TO_PATH = 'convert the line to a path (in Inkscape, Path > Stroke to Path)';

const REFUSED_ELEMENTS: readonly (readonly [tags: RegExp, fault: string])[] = [
  [/^(text|flowRoot)$/, `is text, which a shape cannot hold: ${TO_PATHS}`],
  [/^foreignObject$/, 'is HTML, which a shape cannot hold: remove it'],
  [/^(animate\w*|set)$/, 'is animation, which belongs on a timeline: remove it'],
];
/** Each property that can ask for what a shape lacks, its values that do not, and the fault. */
const REFUSED_STYLES: readonly (readonly [name: string, harmless: RegExp, fault: string])[] = [
  [
    'filter',
    /^none$/,
    'has a filter, such as a blur or a shadow: remove it, and give the instance `effects`',
  ],
  ['mix-blend-mode', /^normal$/, 'has a blend mode: remove it, and give the instance `effects`'],
];

export function readSvg(
  text: string,
  { name, place, pictureAt }: SvgOptions,
): { symbol: GraphicSymbol; warnings: string[] } {
  const document = new SvgDocument(text);
  const reader = new ShapeReader(document, pictureAt);
  const art = reader
    .draw(document.root, { style: {}, matrix: toSymbol(reader, place), opacity: 1, depth: 0 })
    .map((shape) => ({ ...shape, path: inTwips(shape.path) }));
  const bounds = place?.bounds && fillsBox(art, place.box) ? boundsFrom(place.bounds) : undefined;
  const symbol = compact<GraphicSymbol>({
    kind: 'graphic',
    name: place?.name ?? name,
    art,
    bounds,
  });
  return { symbol, warnings: [...document.warnings] };
}

function toSymbol(reader: ShapeReader, place: Place | undefined): Matrix {
  const { page, statedSize, root } = reader.document;
  if (!place) {
    const { a, d } =
      page && statedSize ? fitted(page, statedSize, root.attributes.preserveAspectRatio) : IDENTITY;
    return { ...IDENTITY, a, d };
  }
  const frame = markIn(reader.document) ?? page;
  return frame ? fittedInPlace(frame, place.box) : IDENTITY;
}

function markIn(document: SvgDocument): Bounds | undefined {
  const mark = document.withId(MARK_ID);
  if (!mark || !OUTLINED.test(tagOf(mark))) return undefined;
  let matrix = IDENTITY;
  for (let at: unknown = mark; at instanceof XmlElement; at = at.parent)
    matrix = concat(document.transformOf(at, document.styles.of(at)), matrix);
  const box = boundsOf(pointsOf(outlineOf(document, mark, document.styles.of(mark), matrix)));
  return box.right > box.left && box.bottom > box.top ? box : undefined;
}

class ShapeReader {
  private elements = 0;

  constructor(
    readonly document: SvgDocument,
    private readonly pictureAt: PictureAt,
  ) {}

  /** `size` is that of a `<use>`, for the symbol that it shows. */
  draw(element: XmlElement, outer: Context, size?: Style): Shape[] {
    const { document } = this;
    const tag = tagOf(element);
    if (outer.depth > DEEPEST) document.refuse(element, 'is nested too deep, or holds itself');
    if (++this.elements > MOST_ELEMENTS)
      throw new Error(`it draws over ${MOST_ELEMENTS.toLocaleString('en')} elements`);
    const style = document.styles.of(element, outer.style);
    if (style.display === 'none' || style.id === MARK_ID) return [];
    const opacity = opacityIn(style.opacity);
    const context: Context = {
      ...outer,
      style,
      matrix: concat(outer.matrix, document.transformOf(element, style)),
      opacity: outer.opacity * opacity,
      depth: outer.depth + 1,
    };
    const refusal = REFUSED_ELEMENTS.find(([tags]) => tags.test(tag));
    // A click with the text tool leaves an empty one behind.
    if (refusal && (element.text.trim() || !/text|flow/.test(tag)))
      document.refuse(element, refusal[1]);
    const shapes = this.contentsOf(element, context, size);
    if (shapes.length === 0) return shapes;
    for (const [name, harmless, fault] of REFUSED_STYLES)
      if (!harmless.test(style[name] ?? '') && style[name]) document.refuse(element, fault);
    if (opacity < 1 && opacity > 0 && overlapping(shapes))
      document.warn(
        element,
        'is faded a shape at a time, as in Flash, so those behind show through',
      );
    return this.cut(element, context, shapes);
  }

  private contentsOf(element: XmlElement, context: Context, size: Style | undefined): Shape[] {
    const { document } = this;
    const { style, matrix } = context;
    const tag = tagOf(element);
    if (tag === 'g' || tag === 'a' || element === document.root)
      return this.inside(element, context);
    if (tag === 'switch') {
      const chosen = childrenOf(element).find(({ attributes }) => !attributes.requiredExtensions);
      return chosen ? this.draw(chosen, context) : [];
    }
    if (tag === 'use') {
      const { left: tx, top: ty } = document.boxOf(element, style);
      const moved = { ...context, matrix: concat(matrix, { ...IDENTITY, tx, ty }) };
      const target = document.target(element, hrefOf(element) ?? '');
      return this.draw(target, moved, compact({ width: style.width, height: style.height }));
    }
    if (tag === 'svg' || (tag === 'symbol' && size)) {
      const box = document.boxOf(element, { width: '100%', height: '100%', ...style, ...size });
      const viewBox = viewBoxOf(element);
      const inner = viewBox
        ? fitted(viewBox, box, style.preserveAspectRatio)
        : { ...IDENTITY, tx: box.left, ty: box.top };
      return this.inside(element, { ...context, matrix: concat(matrix, inner) });
    }
    if (/hidden|collapse/.test(style.visibility ?? '')) return [];
    if (tag !== 'image')
      return OUTLINED.test(tag)
        ? [...this.inside(element, context), ...this.painted(element, context)]
        : [];
    if (context.opacity < 1) document.refuse(element, FADED_PICTURE);
    return [imageShape(document, element, style, matrix, this.pictureAt)];
  }

  private inside(parent: XmlElement, context: Context): Shape[] {
    return childrenOf(parent).flatMap((child) => this.draw(child, context));
  }

  private painted(element: XmlElement, context: Context): Shape[] {
    const { style, matrix, isClip } = context;
    const path = outlineOf(this.document, element, style, matrix);
    if (path.length < 2) return [];
    const nonZero = unless(false, style[isClip ? 'clip-rule' : 'fill-rule'] !== 'evenodd');
    if (isClip) return [{ kind: 'shape', path, nonZero }];
    const fill = tagOf(element) === 'line' ? undefined : this.paint(element, context, 'fill');
    const stroke = this.stroke(element, context);
    const shape = compact<Shape>({ kind: 'shape', path, fill, stroke, nonZero: fill && nonZero });
    const isStrokeBeneath = /^(markers )?stroke/.test(style['paint-order'] ?? '');
    if (fill && stroke && isStrokeBeneath)
      return [{ kind: 'shape', path, stroke }, compact({ ...shape, stroke: undefined })];
    return fill || stroke ? [shape] : [];
  }

  private paint(element: XmlElement, context: Context, name: 'fill' | 'stroke'): Fill | undefined {
    const { document } = this;
    const { style, matrix } = context;
    const text = style[name] ?? (name === 'fill' ? 'black' : 'none');
    const opacity = context.opacity * opacityIn(style[`${name}-opacity`]);
    if (text === 'none') return undefined;
    if (!text.startsWith('url(')) return colorIn(document, element, text, style, opacity);
    const server = paintServerOf(document, document.target(element, text));
    const box: Painted['box'] = (after = IDENTITY) =>
      artBounds([{ kind: 'shape', path: outlineOf(document, element, style, after) }]);
    const painted = { matrix, opacity, box };
    const tag = tagOf(server.element);
    if (/^(linear|radial)Gradient$/.test(tag)) return gradientOf(document, server, painted);
    if (tag !== 'pattern') document.refuse(element, `is painted with <${tag}>, which Flash lacks`);
    return patternOf(document, server, painted, (parent, toTile) =>
      this.inside(parent, { style: {}, matrix: toTile, opacity: 1, depth: context.depth }),
    );
  }

  private stroke(element: XmlElement, context: Context): Stroke | undefined {
    const { document } = this;
    const { style, matrix } = context;
    const paint = this.paint(element, context, 'stroke');
    const stated = document.length(element, style['stroke-width'] ?? '1', 'both');
    if (!paint || stated <= 0) return undefined;
    if (numbersIn(style['stroke-dasharray']).some(Boolean))
      document.refuse(element, `is dashed: ${STROKE_TO_PATH}`);
    if (
      Object.entries(style).some(
        ([name, value]) => name.startsWith('marker') && value?.startsWith('url'),
      )
    )
      document.refuse(element, `has markers, such as arrowheads: ${STROKE_TO_PATH}`);

    const isFixed = style['vector-effect'] === 'non-scaling-stroke';
    const hairline = isFixed && stated === 1 ? style['data-hairline'] : undefined;
    const scale = isFixed ? 1 : Math.sqrt(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c));
    const join =
      (['round', 'bevel'] as const).find((one) => one === style['stroke-linejoin']) ?? 'miter';
    const cap =
      (['round', 'square'] as const).find((one) => one === style['stroke-linecap']) ?? 'butt';
    return compact<Stroke>({
      ...this.strokePaint(element, style, paint),
      width: numbersIn(hairline)[0] ?? toTwip(stated * scale),
      cap: cap === 'round' ? undefined : cap,
      join: join === 'round' ? undefined : join,
      miterLimit: join === 'miter' ? (numbersIn(style['stroke-miterlimit'])[0] ?? 4) : undefined,
      unscaled: unless(false, hairline?.includes('unscaled') ?? isFixed),
    });
  }

  /** A line has a plain colour too, for the gradients that a canvas cannot stroke with. */
  private strokePaint(
    element: XmlElement,
    style: Style,
    fill: Fill,
  ): Pick<Stroke, 'color' | 'fill'> {
    if (typeof fill === 'string') return { color: fill };
    const [, stated] = /\)\s+(?!none)(.+)/.exec(style.stroke ?? '') ?? [];
    if (stated) return { color: colorIn(this.document, element, stated, style, 1), fill };
    if (fill.kind !== 'radial' || !fill.matrix) return { color: '#000000', fill };
    this.document.warn(
      element,
      `has its line drawn in one colour: for a radial gradient, ${STROKE_TO_PATH}`,
    );
    return { color: fill.stops[fill.stops.length >> 1]?.[1] ?? '#000000' };
  }

  private cut(element: XmlElement, context: Context, shapes: Shape[]): Shape[] {
    const { document } = this;
    const { mask = 'none', 'clip-path': reference = 'none' } = context.style;
    if (mask !== 'none' && !isAlphaOfJpeg(document.target(element, mask)))
      document.refuse(
        element,
        'has a mask: cut the shapes themselves (in Inkscape, Path > Intersection)',
      );
    if (reference === 'none') return shapes;
    const clipPath = document.target(element, reference);
    const style = document.styles.of(clipPath);
    const space =
      style.clipPathUnits === 'objectBoundingBox' ? fromUnitBox(artBounds(shapes)) : context.matrix;
    const matrix = concat(space, document.transformOf(clipPath, style));
    const clip = this.inside(clipPath, { ...context, style, matrix, isClip: true });
    const fault =
      'has a clip path that cuts a shape: release it, or cut the shapes themselves (in Inkscape, Path > Intersection)';
    return shapes.map((shape) => clipped(shape, clip) ?? document.refuse(element, fault));
  }
}

/** That mask is for editors and browsers. The picture brings its own transparency. */
function isAlphaOfJpeg(mask: XmlElement): boolean {
  return childrenOf(mask).every((image) => /\.alpha\.png$/.test(hrefOf(image) ?? ''));
}

function overlapping(shapes: readonly Shape[]): boolean {
  const boxes = shapes.map((shape) => artBounds([shape]));
  return boxes.some((box, at) => boxes.some((other, before) => before < at && overlap(box, other)));
}
