/** SVG's images, and its patterns of one image, as Flash's bitmap fills. */
import type { XmlElement } from '@rgrove/parse-xml';
import type { Bitmap, BitmapFill } from '../../runtime/features/bitmaps';
import type { Shape } from '../../runtime/symbols/art';
import { type Bounds, boundsOf } from '../../runtime/symbols/geometry';
import { IDENTITY, type Matrix, apply, concat, invert } from '../../runtime/symbols/matrix';
import { mapPath, rect } from '../../runtime/symbols/paths';
import { compact, unless } from '../../swf/read/tidy';
import { type SvgDocument, hrefOf, matrixFrom, shareOf, viewBoxOf } from './document';
import { type PaintServer, type Painted, fromUnitBox } from './paint-server';
import { fitted, pointsOf } from './place';
import type { Style } from './styles';

/** Gives the picture at an address, at its own size. It throws if there is none. */
export type PictureAt = (address: string) => Bitmap;

/** In the picture's own pixels. */
const SAME_EDGE = 0.05;

export function imageShape(
  document: SvgDocument,
  element: XmlElement,
  style: Style,
  matrix: Matrix,
  pictureAt: PictureAt,
): Shape {
  let bitmap: Bitmap;
  try {
    bitmap = pictureAt(hrefOf(element) ?? '');
  } catch (error) {
    return document.refuse(element, (error as Error).message);
  }
  const { preserveAspectRatio: aspect } = style;
  const box = document.boxOf(element, {
    width: `${bitmap.width}`,
    height: `${bitmap.height}`,
    ...style,
  });
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  // The file may be replaced by one of any size, and is then stretched to the size that is stated here.
  if (
    aspect === 'none' &&
    [width, height].every((side) => Number.isInteger(side) && side > 0) &&
    !bitmap.source.startsWith('data:')
  )
    bitmap = { ...bitmap, width, height };
  const toBox = fitted(
    { left: 0, top: 0, right: bitmap.width, bottom: bitmap.height },
    box,
    aspect,
  );
  const toSymbol = concat(matrix, toBox);
  const path = aspect?.includes('slice')
    ? mapPath(rect(box.left, box.top, width, height), (x, y) => apply(matrix, [x, y]))
    : mapPath(rect(0, 0, bitmap.width, bitmap.height), (x, y) => apply(toSymbol, [x, y]));
  const smooth = unless(
    false,
    !/optimizeSpeed|pixelated|crisp-edges/i.test(style['image-rendering'] ?? ''),
  );
  return {
    kind: 'shape',
    path,
    fill: compact({ kind: 'bitmap' as const, bitmap, matrix: toSymbol, smooth }),
  };
}

/** `draw` gives the shapes inside an element. */
export function patternOf(
  document: SvgDocument,
  { element, attributes, content }: PaintServer,
  painted: Painted,
  draw: (parent: XmlElement, matrix: Matrix) => Shape[],
): BitmapFill {
  const isInUserSpace = attributes.patternUnits === 'userSpaceOnUse';
  const box =
    isInUserSpace && attributes.patternContentUnits !== 'objectBoundingBox'
      ? undefined
      : painted.box();
  const tile =
    box && !isInUserSpace ? tileIn(box, attributes) : document.boxOf(element, attributes);
  const viewBox = viewBoxOf({ attributes });
  const unit =
    box && attributes.patternContentUnits === 'objectBoundingBox' ? fromUnitBox(box) : IDENTITY;
  const toTile = viewBox
    ? fitted(viewBox, tile, attributes.preserveAspectRatio)
    : { ...unit, tx: tile.left, ty: tile.top };

  const [only, other] = draw(content, toTile);
  const fill = only?.fill;
  if (!only || other || typeof fill !== 'object' || fill.kind !== 'bitmap')
    return document.refuse(
      element,
      'is not one picture, and Flash has no other patterns: make it shapes or a picture',
    );
  if (painted.opacity < 1) document.refuse(element, FADED_PICTURE);

  const space = concat(painted.matrix, matrixFrom(attributes.patternTransform));
  const inTile = fill.matrix ?? IDENTITY;
  const picture = boundsOf(pointsOf(only.path));
  const isTile =
    holds(picture, tile, SAME_EDGE * inTile.a) && holds(tile, picture, SAME_EDGE * inTile.a);
  const tiled = unless(false, isTile && (isInUserSpace || !holds(tile, painted.box(), SAME_EDGE)));
  if (!isTile && !holds(tile, shownOf(painted, attributes.patternTransform), 1))
    document.warn(
      element,
      'shows its picture once: Flash repeats only a picture that fills its tile',
    );
  return compact({ ...fill, matrix: unless(IDENTITY, concat(space, inTile)), tiled });
}

export const FADED_PICTURE =
  'fades a picture, which a shape cannot: fade the picture itself, or its instance';

function tileIn(box: Bounds, attributes: Style): Bounds {
  const [x = 0, y = 0, width = 0, height = 0] = ['x', 'y', 'width', 'height'].map((name) =>
    shareOf(attributes[name], 0),
  );
  const matrix = fromUnitBox(box);
  return boundsOf([apply(matrix, [x, y]), apply(matrix, [x + width, y + height])]);
}

/** The part of a pattern's plane that an element lies on. */
function shownOf(painted: Painted, patternTransform: string | undefined): Bounds {
  return painted.box(invert(matrixFrom(patternTransform)));
}

function holds(outer: Bounds, inner: Bounds, slack: number): boolean {
  const gaps = [
    inner.left - outer.left,
    inner.top - outer.top,
    outer.right - inner.right,
    outer.bottom - inner.bottom,
  ];
  return !gaps.some((gap) => gap < -Math.abs(slack));
}
