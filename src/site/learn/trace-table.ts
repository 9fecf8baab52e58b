import { element } from '../../runtime/player/dom';
import { type TraceRow, differs } from '../../course/trace';
import type { Heading } from './parts';

export interface TracedSide extends Heading {
  /** The first moment at which it differs from the first side, if it ever does. */
  readonly partsAt?: number;
}

/** The sides' traces, with a group of rows for each step. */
export class TraceTable {
  readonly element: HTMLElement;
  private readonly groups = new Map<number, HTMLElement>();

  constructor(
    headings: readonly TracedSide[],
    rows: readonly TraceRow[],
    names: readonly string[],
  ) {
    const firsts = headings.map(({ partsAt }, side) =>
      rows.find(({ moment, lines }) => moment === partsAt && differs(lines, side)),
    );
    for (const row of rows) {
      const group = this.groups.get(row.moment) ?? element('tbody');
      const cells = row.lines.map((_, side) => lineCell(row, side, row === firsts[side]));
      const name = this.groups.has(row.moment)
        ? element('td', { class: 'step' })
        : element('th', { scope: 'rowgroup', class: 'step' }, names[row.moment] ?? '');
      group.append(element('tr', {}, name, ...cells));
      this.groups.set(row.moment, group);
    }
    const titles = headings.map(({ title, tone }) =>
      element('th', { scope: 'col', class: tone }, title),
    );
    const step = element('th', { scope: 'col', class: 'step' }, 'Trace');
    const head = element('thead', {}, element('tr', {}, step, ...titles));
    this.element = element('table', { class: 'trace' }, head, ...this.groups.values());
  }

  /** Hides the steps after this moment. */
  revealUpTo(moment: number): void {
    for (const [each, group] of this.groups) group.hidden = each > moment;
  }

  /** Marks the latest step that has rows, up to this moment. */
  show(moment: number): void {
    const current = [...this.groups.keys()].findLast((each) => each <= moment);
    for (const [each, group] of this.groups) group.classList.toggle('current', each === current);
  }
}

function lineCell(row: TraceRow, side: number, isFirst: boolean): HTMLElement {
  const line = row.lines[side];
  const text = line === undefined ? element('i', {}, 'nothing') : element('samp', {}, line);
  if (!differs(row.lines, side)) return element('td', {}, text);
  const flag = isFirst
    ? element('strong', { class: 'first' }, 'first difference')
    : element('span', { class: 'visually-hidden' }, 'differs');
  return element('td', { class: 'differs' }, text, ' ', flag);
}
