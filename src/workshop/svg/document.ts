/** An SVG file's elements, with what every part of the reader asks of them. */
import { XmlElement, XmlError, parseXml } from '@rgrove/parse-xml';
import parseTransform from 'svgpath/lib/transform_parse.js';
import type { Bounds } from '../../runtime/symbols/geometry';
import { IDENTITY, type Matrix, concat } from '../../runtime/symbols/matrix';
import { type Style, Styles } from './styles';

/** What a percentage is a share of. */
export type Axis = 'x' | 'y' | 'both';

const PIXELS_PER_UNIT: Readonly<Record<string, number>> = {
  '': 1,
  px: 1,
  pt: 96 / 72,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  em: 16,
};
/** Illustrator declares these, and the parser reads no declarations. */
const ENTITY = /<!ENTITY\s+(\S+)\s+(["'])(.*?)\2/gs;
const LONGEST_ENTITY = 1000;

export class SvgDocument {
  readonly root: XmlElement;
  readonly styles: Styles;
  /** In the root's own units. A file need not have one. */
  readonly page: Bounds | undefined;
  readonly warnings = new Set<string>();
  private readonly byId = new Map<string, XmlElement>();

  constructor(private readonly text: string) {
    this.root = rootOf(text);
    const sheets: string[] = [];
    const visit = (element: XmlElement): void => {
      const { id } = element.attributes;
      if (id !== undefined && !this.byId.has(id)) this.byId.set(id, element);
      if (tagOf(element) === 'style') sheets.push(element.text);
      childrenOf(element).forEach(visit);
    };
    visit(this.root);
    this.styles = new Styles(sheets);
    this.page = viewBoxOf(this.root) ?? this.statedSize;
  }

  /** In pixels, unless the root leaves it to the window. */
  get statedSize(): Bounds | undefined {
    const { root } = this;
    const [right = 0, bottom = 0] = [root.attributes.width, root.attributes.height].map((size) =>
      size === undefined || /%|auto/.test(size) ? 0 : this.length(root, size, 'x'),
    );
    return right > 0 && bottom > 0 ? { left: 0, top: 0, right, bottom } : undefined;
  }

  withId(id: string): XmlElement | undefined {
    return this.byId.get(id);
  }

  /** What `#id` or `url(#id)` names. */
  target(from: XmlElement, reference: string): XmlElement {
    const [, id = ''] = /^(?:url\(\s*["']?)?#([^"')\s]+)/.exec(reference) ?? [];
    return (
      this.byId.get(id) ??
      this.refuse(from, `refers to ${reference.slice(0, 60)}, which is not in the file`)
    );
  }

  length(element: XmlElement, text: string | undefined, axis: Axis): number {
    if (text === undefined || text === 'auto') return 0;
    const [, digits, unit = ''] = /^\s*(.*?)([a-z]*|%)\s*$/is.exec(text) ?? [];
    const { left = 0, top = 0, right = 0, bottom = 0 } = this.page ?? {};
    const [x, y] = [right - left, bottom - top];
    const whole = { x, y, both: Math.hypot(x, y) / Math.SQRT2 }[axis];
    const length =
      Number(digits || NaN) *
      (unit === '%' ? whole / 100 : (PIXELS_PER_UNIT[unit.toLowerCase()] ?? NaN));
    return Number.isFinite(length) ? length : this.refuse(element, `has "${text}" for a length`);
  }

  /** An element's `x`, `y`, `width` and `height`. */
  boxOf(element: XmlElement, { x, y, width, height }: Style): Bounds {
    const [left, top] = [this.length(element, x, 'x'), this.length(element, y, 'y')];
    const right = left + this.length(element, width, 'x');
    return { left, top, right, bottom: top + this.length(element, height, 'y') };
  }

  /** From an element's coordinates to its parent's. */
  transformOf(element: XmlElement, style: Style): Matrix {
    const matrix = matrixFrom(style.transform);
    const origin = style['transform-origin'];
    if (origin === undefined || matrix === IDENTITY) return matrix;
    if (style['transform-box'] === 'fill-box')
      this.refuse(element, 'turns about its own box: save it with plain transforms');
    const [x, y = '50%'] = origin.replaceAll('center', '50%').split(/\s+/);
    const [tx, ty] = [this.length(element, x, 'x'), this.length(element, y, 'y')];
    return concat(concat({ ...IDENTITY, tx, ty }, matrix), { ...IDENTITY, tx: -tx, ty: -ty });
  }

  refuse(element: XmlElement, fault: string): never {
    throw new Error(this.sentenceOn(element, fault));
  }

  warn(element: XmlElement, fault: string): void {
    this.warnings.add(this.sentenceOn(element, fault));
  }

  private sentenceOn(element: XmlElement, fault: string): string {
    const line = this.text.slice(0, element.start).split(/\r\n?|\n/).length;
    const { id } = element.attributes;
    return `line ${line}: <${tagOf(element)}${id ? ` id="${id}"` : ''}> ${fault}`;
  }
}

function rootOf(text: string): XmlElement {
  const entities = new Map(
    [...text.matchAll(ENTITY)]
      .filter(([whole]) => whole.length <= LONGEST_ENTITY)
      .map(([, name, , value]) => [`&${name};`, value]),
  );
  try {
    const { root } = parseXml(text, {
      includeOffsets: true,
      resolveUndefinedEntity: (name) => entities.get(name),
    });
    if (root && tagOf(root) === 'svg') return root;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const [reason] = error.message.split('\n');
    throw new Error(`it is not SVG in UTF-8, or is damaged: ${reason}`, { cause: error });
  }
  throw new Error('it is not SVG: its first element is not <svg>');
}

/** Inkscape has been known to give SVG's own elements a prefix. */
export function tagOf({ name }: XmlElement): string {
  return name.replace(/^svg:/, '');
}

export function childrenOf({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => child instanceof XmlElement);
}

export function hrefOf({ attributes }: XmlElement): string | undefined {
  return (
    attributes.href ?? Object.entries(attributes).find(([name]) => name.endsWith(':href'))?.[1]
  );
}

export function numbersIn(text = ''): number[] {
  return (text.match(/[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi) ?? []).map(Number);
}

/** A number or a percentage, as a share of 1. */
export function shareOf(text: string | undefined, usual: number): number {
  const [share] = numbersIn(text);
  return share === undefined ? usual : text?.includes('%') ? share / 100 : share;
}

export function viewBoxOf({ attributes }: Pick<XmlElement, 'attributes'>): Bounds | undefined {
  const [left = 0, top = 0, width = 0, height = 0] = numbersIn(attributes.viewBox);
  return width > 0 && height > 0
    ? { left, top, right: left + width, bottom: top + height }
    : undefined;
}

export function matrixFrom(transform: string | undefined): Matrix {
  if (!transform || transform === 'none') return IDENTITY;
  // As an attribute has it: with no units, and with something between each number and the next.
  const plain = transform.replace(/(\w+)\s*\(([^)]*)\)/g, (_, name: string, inside: string) => {
    const numbers = numbersIn(inside);
    const [, kind, axis] = /^(translate|scale)([XY])$/.exec(name) ?? [];
    if (axis) numbers.splice(axis === 'X' ? 1 : 0, 0, kind === 'scale' ? 1 : 0);
    return `${kind ?? name}(${numbers.join(' ')})`;
  });
  const [a, b, c, d, tx, ty] = parseTransform(plain).toArray();
  return { a, b, c, d, tx, ty };
}
