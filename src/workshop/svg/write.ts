/** Writes a graphic as an SVG file, from which `readSvg` gives back the very same shapes. */
import type { Bitmap, BitmapFill } from '../../runtime/features/bitmaps';
import type {
  Color,
  Fill,
  LinearGradient,
  Path,
  RadialGradient,
  Shape,
  Stroke,
} from '../../runtime/symbols/art';
import { channelsOf } from '../../runtime/symbols/color';
import { boundsOf } from '../../runtime/symbols/geometry';
import { IDENTITY, type Matrix, apply, invert } from '../../runtime/symbols/matrix';
import { rounded } from '../../swf/read/tidy';
import { pathData } from './path-data';
import { MARK_ID, type Sides, pointsOf } from './place';

type Attributes = Readonly<Record<string, string | number | false | undefined>>;

/** The addresses of a bitmap's files, from the SVG's folder. */
export type FilesOf = (bitmap: Bitmap) => Pick<Bitmap, 'source' | 'alpha'>;

/** Flash draws no line thinner than a pixel, and a browser would all but hide one below this. */
const THINNEST_SEEN = 0.5;

export function writeSvg(art: readonly Shape[], box: Sides, filesOf: FilesOf): string {
  const [x, y] = box;
  const [width, height] = [rounded(box[2] - x, 2), rounded(box[3] - y, 2)];
  const paints = new Paints(filesOf);
  const paths = art.map((shape) => pathElement(shape, paints));
  const mark = { id: MARK_ID, x, y, width, height, fill: 'none', 'sodipodi:insensitive': 'true' };
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    'xmlns:sodipodi': 'http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd',
    width,
    height,
    viewBox: [x, y, width, height].join(' '),
    'fill-rule': 'evenodd',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const defs = paints.defs.length > 0 ? [element('defs', {}, paints.defs)] : [];
  return `${element('svg', root, [...defs, element('rect', mark), ...paths])}\n`;
}

/** No value needs escaping: each is a number, a word of SVG's, or an address of our own making. */
function element(name: string, attributes: Attributes, children: readonly string[] = []): string {
  const stated = Object.entries(attributes).filter(
    ([, value]) => value !== undefined && value !== false,
  );
  const start = `<${name}${stated.map(([key, value]) => ` ${key}="${value}"`).join('')}`;
  if (children.length === 0) return `${start}/>`;
  return `${start}>\n${children.join('\n').replace(/^/gm, '  ')}\n</${name}>`;
}

function pathElement({ path, fill, stroke, nonZero }: Shape, paints: Paints): string {
  return element('path', {
    ...(fill ? paints.attributes('fill', fill, path) : { fill: 'none' }),
    'fill-rule': nonZero && 'nonzero',
    ...(stroke && strokeAttributes(stroke, path, paints)),
    d: stroke ? withLoopsClosed(path) : pathData(path),
  });
}

function strokeAttributes(stroke: Stroke, path: Path, paints: Paints): Attributes {
  const { color, width, fill, cap, join, miterLimit, unscaled } = stroke;
  const paint = paints.attributes('stroke', fill ?? color, path);
  const isHairline = width < THINNEST_SEEN;
  return {
    ...paint,
    ...(fill && { stroke: `${paint.stroke} ${color}` }),
    'stroke-width': isHairline ? 1 : width,
    'stroke-linecap': cap,
    'stroke-linejoin': join,
    'stroke-miterlimit': miterLimit,
    'vector-effect': (unscaled ?? isHairline) && 'non-scaling-stroke',
    'data-hairline': isHairline && `${width}${unscaled ? ' unscaled' : ''}`,
  };
}

/** A line that ends where it began has a corner there, and not two ends. */
function withLoopsClosed(path: Path): string {
  const starts = path.flatMap(([command], at) => (command === 'M' ? at : []));
  const contours = starts.map((start, at) => path.slice(start, starts[at + 1]));
  const isLoop = ([first, ...rest]: Path): boolean =>
    rest.length > 1 && rest.at(-1)?.at(-2) === first?.[1] && rest.at(-1)?.at(-1) === first?.[2];
  return contours.map((contour) => pathData(contour) + (isLoop(contour) ? 'Z' : '')).join('');
}

function colorAttributes(name: string, opacityName: string, color: Color): Attributes {
  const alpha = channelsOf(color)[3];
  return { [name]: color.slice(0, 7), [opacityName]: alpha < 255 && rounded(alpha / 255, 3) };
}

function transformOf(matrix: Matrix | undefined): string | undefined {
  if (!matrix) return undefined;
  const { a, b, c, d, tx, ty } = matrix;
  return `matrix(${[a, b, c, d, tx, ty].join(' ')})`;
}

/** The gradients and patterns of one file. */
class Paints {
  readonly defs: string[] = [];

  constructor(private readonly filesOf: FilesOf) {}

  attributes(name: 'fill' | 'stroke', fill: Fill, path: Path): Attributes {
    if (typeof fill === 'string') return colorAttributes(name, `${name}-opacity`, fill);
    const id = `paint${this.defs.length + 1}`;
    if (fill.kind === 'bitmap') this.defs.push(this.pattern(id, fill, path));
    else if ('stops' in fill) this.defs.push(gradient(id, fill));
    return { [name]: `url(#${id})` };
  }

  private pattern(id: string, { bitmap, matrix, tiled, smooth }: BitmapFill, path: Path): string {
    const { width, height } = bitmap;
    // SVG always repeats, so a picture that does not lies in a tile that is larger than its shape.
    const back = invert(matrix ?? IDENTITY);
    const reached = pointsOf(path)
      .map((point) => apply(back, point))
      .filter(([x]) => Number.isFinite(x));
    const tile = tiled
      ? { left: 0, top: 0, right: width, bottom: height }
      : boundsOf([[0, 0], [width, height], ...reached], 1);
    const [x, y] = [Math.floor(tile.left), Math.floor(tile.top)];
    const image = (address: string, more?: Attributes): string =>
      element('image', {
        x: -x,
        y: -y,
        width,
        height,
        preserveAspectRatio: 'none',
        'image-rendering': !smooth && 'optimizeSpeed',
        ...more,
        'xlink:href': address,
      });
    const { source, alpha } = this.filesOf(bitmap);
    const mask = alpha ? `${element('mask', { id: `${id}-alpha` }, [image(alpha)])}\n` : '';
    const attributes = {
      id,
      patternUnits: 'userSpaceOnUse',
      x,
      y,
      width: Math.ceil(tile.right) - x,
      height: Math.ceil(tile.bottom) - y,
      patternTransform: transformOf(matrix),
    };
    return (
      mask + element('pattern', attributes, [image(source, { mask: alpha && `url(#${id}-alpha)` })])
    );
  }
}

function gradient(id: string, fill: LinearGradient | RadialGradient): string {
  const place =
    fill.kind === 'linear'
      ? { x1: fill.from[0], y1: fill.from[1], x2: fill.to[0], y2: fill.to[1] }
      : {
          cx: fill.center[0],
          cy: fill.center[1],
          r: fill.radius,
          fx: fill.focus && fill.center[0] + fill.focus * fill.radius,
        };
  const attributes = {
    id,
    gradientUnits: 'userSpaceOnUse',
    ...place,
    gradientTransform: transformOf(fill.matrix),
    spreadMethod: fill.spread,
  };
  const stops = fill.stops.map(([offset, color]) =>
    element('stop', { offset, ...colorAttributes('stop-color', 'stop-opacity', color) }),
  );
  return element(`${fill.kind}Gradient`, attributes, stops);
}
