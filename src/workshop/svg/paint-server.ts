/** What gradients and patterns have in common. */
import type { XmlElement } from '@rgrove/parse-xml';
import type { Bounds } from '../../runtime/symbols/geometry';
import type { Matrix } from '../../runtime/symbols/matrix';
import { type SvgDocument, childrenOf, hrefOf } from './document';

/** A gradient or a pattern, with what it takes from those that it refers to. */
export interface PaintServer {
  readonly element: XmlElement;
  readonly attributes: Record<string, string>;
  /** The one that holds its stops, or its picture. */
  readonly content: XmlElement;
}

/** The element that is filled or stroked. */
export interface Painted {
  /** From its coordinates to the symbol's. */
  readonly matrix: Matrix;
  readonly opacity: number;
  /** In its own coordinates, or after a matrix. */
  box(matrix?: Matrix): Bounds;
}

export function paintServerOf(document: SvgDocument, element: XmlElement): PaintServer {
  const chain = new Set([element]);
  for (const link of chain) {
    const href = hrefOf(link);
    if (href) chain.add(document.target(link, href));
  }
  const links = [...chain];
  return {
    element,
    attributes: Object.fromEntries(
      links.toReversed().flatMap((link) => Object.entries(link.attributes)),
    ),
    content: links.find((link) => childrenOf(link).length > 0) ?? element,
  };
}

export function fromUnitBox({ left, top, right, bottom }: Bounds): Matrix {
  return { a: right - left, b: 0, c: 0, d: bottom - top, tx: left, ty: top };
}
