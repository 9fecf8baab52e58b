/** The shapes that code is laid out in. Prettier's layout engine chooses which lines to break. */
import { builders, printer, utils } from 'prettier/doc';

export type Doc = builders.Doc;

export const { group, hardline, indent, line, softline } = builders;
const { breakParent, conditionalGroup, fill, ifBreak } = builders;

/** What is no longer than this is never broken. As a plain string, it costs the engine nothing. */
const SHORT = 32;
/** Most of a symbol's data is small objects, which have lines of their own. */
const SHORT_OBJECT = 64;
const COMMA_IF_BROKEN = ifBreak(',');

export function textOf(doc: Doc): string {
  return printer.printDocToString(doc, { printWidth: 100, tabWidth: 2 }).formatted;
}

export function joined(separator: Doc, parts: readonly Doc[]): Doc[] {
  return builders.join(separator, parts as Doc[]);
}

export function inRow(...parts: Doc[]): Doc {
  return parts.every((part) => typeof part === 'string') ? parts.join('') : parts;
}

/** The parts on one line, if that is short. */
export function shortly(
  parts: readonly Doc[],
  separator: string,
  longest = SHORT,
): string | undefined {
  if (!parts.every((part) => typeof part === 'string')) return undefined;
  const text = parts.join(separator);
  return text.length <= longest ? text : undefined;
}

/** Between brackets: on their line, or else on lines of its own. */
export function enclosed(open: string, inner: Doc, close: string): Doc {
  if (typeof inner === 'string') return open + inner + close;
  return group([open, indent([softline, inner]), softline, close]);
}

/** On one line, or else an item to a line. */
export function listed(open: string, items: readonly Doc[], close: string, takesComma = true): Doc {
  if (items.length === 0) return open + close;
  const isPadded = open === '{';
  const short = shortly(items, ', ', isPadded ? SHORT_OBJECT : SHORT);
  if (short !== undefined) return isPadded ? `{ ${short} }` : open + short + close;
  const edge = isPadded ? line : softline;
  return group([
    open,
    indent([edge, joined([',', line], items)]),
    takesComma ? COMMA_IF_BROKEN : '',
    edge,
    close,
  ]);
}

/** An array with as many items to a line as fit. */
export function filled(items: readonly Doc[]): Doc {
  const parts = items.map((item, at) => [item, at < items.length - 1 ? ',' : '']);
  return enclosed('[', [fill(joined(line, parts)), COMMA_IF_BROKEN], ']');
}

/** Arguments whose last opens on the line of the call, if all before it fits there. */
export function hugged(items: readonly Doc[]): Doc {
  const first = items.slice(0, -1);
  const last = items.at(-1) ?? '';
  const apart = listed('(', items, ')');
  if (typeof apart === 'string' || first.some(utils.willBreak)) return apart;
  const together = (end: Doc): Doc => ['(', joined(', ', [...first, end]), ')'];
  return [
    utils.willBreak(last) ? breakParent : '',
    conditionalGroup([together(last), together(group(last, { shouldBreak: true })), apart]),
  ];
}

/** Lines between braces. */
export function braced(lines: Doc[]): Doc {
  return lines.length > 0 ? group(['{', indent([hardline, lines]), hardline, '}']) : '{}';
}

export function enclosedIfBroken(doc: Doc): Doc {
  return group([ifBreak('('), indent([softline, doc]), softline, ifBreak(')')]);
}
