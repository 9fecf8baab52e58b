/** CSS's cascade, as far as drawings use it. */
import { type CssDeclarationAST, CssTypes, parse as parseCss } from '@adobe/css-tools';
import { XmlElement } from '@rgrove/parse-xml';
import { type Selector, SelectorType, parse as parseSelectors } from 'css-what';

export type Style = Readonly<Record<string, string | undefined>>;

interface Rule {
  readonly selector: readonly Selector[];
  readonly declarations: readonly CssDeclarationAST[];
}

const INHERITED =
  /^(fill|stroke|marker)(-|$)|^(color|visibility|paint-order|image-rendering|clip-rule)$/;
const IMPORTANT = /\s*!important$/i;

export class Styles {
  /** The weakest first. */
  private readonly rules: readonly Rule[];

  constructor(sheets: readonly string[]) {
    this.rules = sheets.flatMap(rulesIn).sort((a, b) => specificity(a) - specificity(b));
  }

  /** An element's attributes, overruled by its CSS, over what it inherits. */
  of(element: XmlElement, parent: Style = {}): Style {
    const { style: inline } = element.attributes;
    const declarations = [
      ...this.rules.filter(({ selector }) => matches(element, selector)),
      ...(inline ? rulesIn(`*{${inline}}`) : []),
    ].flatMap((rule) => rule.declarations);
    const own = Object.entries(element.attributes);
    for (const isImportant of [false, true]) {
      for (const { property, value } of declarations) {
        if (IMPORTANT.test(value) === isImportant)
          own.push([property.toLowerCase(), value.replace(IMPORTANT, '')]);
      }
    }
    const style = Object.fromEntries(
      Object.entries(parent).filter(([name]) => INHERITED.test(name)),
    );
    for (const [name, value] of own)
      style[name] = value === 'inherit' ? parent[name] : value.trim();
    return style;
  }
}

function rulesIn(sheet: string): Rule[] {
  return parseCss(sheet, { silent: true }).stylesheet.rules.flatMap((rule) => {
    if (rule.type !== CssTypes.rule) return [];
    const declarations = rule.declarations.filter((one) => one.type === CssTypes.declaration);
    return parseSelectors(rule.selectors.join()).map((selector) => ({ selector, declarations }));
  });
}

function specificity({ selector }: Rule): number {
  const weightOf = (part: Selector): number => {
    if (part.type === SelectorType.Attribute) return part.name === 'id' ? 10_000 : 100;
    return Number(part.type === SelectorType.Tag);
  };
  return selector.reduce((sum, part) => sum + weightOf(part), 0);
}

function matches(node: unknown, selector: readonly Selector[]): boolean {
  if (!(node instanceof XmlElement)) return false;
  const [part, rest] = [selector.at(-1), selector.slice(0, -1)];
  switch (part?.type) {
    case undefined:
      return true;
    case SelectorType.Universal:
      return matches(node, rest);
    case SelectorType.Tag:
      return node.name === part.name && matches(node, rest);
    case SelectorType.Attribute: {
      const value = node.attributes[part.name];
      const words = part.name === 'class' ? value?.split(/\s+/) : [value];
      return (
        (part.value ? !!words?.includes(part.value) : value !== undefined) && matches(node, rest)
      );
    }
    case SelectorType.Child:
      return matches(node.parent, rest);
    case SelectorType.Descendant:
      return matches(node.parent, rest) || matches(node.parent, selector);
    default:
      // A still drawing is never hovered over, and no editor writes the other kinds.
      if (part?.type === SelectorType.Pseudo && /^(hover|active|focus)$/.test(part.name))
        return false;
      throw new Error('its CSS has a selector that is more than names, classes and ids');
  }
}
