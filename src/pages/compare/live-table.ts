import {
  FIELDS,
  type Field,
  type Readings,
  describeField,
  differingFields,
} from '../../compare/reading';
import { element } from '../../player/element';

const MEANINGS: Partial<Record<Field, string>> = {
  dongArray: 'ways out',
  long: 'their count',
  dong: 'way taken',
  xxx: 'column',
  yyy: 'row',
  ti: 'its button',
  step: 'stones spent',
};

/** Both sides' variables and clip frames, a row each. */
export class LiveTable {
  private readonly rows = FIELDS.map((field) => {
    const mark = element('span', { class: 'mark', role: 'img', 'aria-label': 'differs' }, '≠');
    const meaning = element('small', {}, MEANINGS[field] ?? '');
    const name = element('th', { scope: 'row' }, mark, `${field} `, meaning);
    const cells = [element('td', {}, '–'), element('td', {}, '–')];
    return { field, cells, row: element('tr', {}, name, ...cells) };
  });

  constructor(body: HTMLElement) {
    body.append(...this.rows.map(({ row }) => row));
  }

  show(readings: Readings): void {
    const differing = differingFields(readings, FIELDS);
    for (const { field, cells, row } of this.rows) {
      const values = describeField(field, readings);
      row.classList.toggle('differs', differing.includes(field));
      cells.forEach((cell, side) => setText(cell, values[side] ?? ''));
    }
  }
}

/** Writing the same text again would drop a selection, and make a screen reader repeat it. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
