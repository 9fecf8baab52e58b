import { type Field, MEANINGS, type Readings, describeField } from '../../../game/compare/reading';
import { element, setText } from '../../../runtime/player/dom';

interface Row {
  readonly field: Field;
  readonly row: HTMLElement;
  readonly cells: readonly HTMLElement[];
}

/** Both sides' values, a row to a field, with differences marked. */
export class ValueTable {
  private readonly rows: readonly Row[];

  constructor(parent: HTMLElement, title: string, fields: readonly Field[]) {
    this.rows = fields.map(rowFor);
    const heads = [title, 'Port', 'ActionScript'].map((text) =>
      element('th', { scope: 'col' }, text),
    );
    const body = element('tbody', {}, ...this.rows.map(({ row }) => row));
    parent.append(
      element(
        'table',
        { class: 'values' },
        element('thead', {}, element('tr', {}, ...heads)),
        body,
      ),
    );
  }

  show(readings: Readings): void {
    for (const { field, cells, row } of this.rows) {
      const values = describeField(field, readings);
      row.classList.toggle('differs', readings.port[field] !== readings.ruffle[field]);
      cells.forEach((cell, side) => setText(cell, values[side] ?? ''));
    }
  }
}

function rowFor(field: Field): Row {
  const mark = element('span', { class: 'mark', role: 'img', 'aria-label': 'differs' }, '≠');
  const meaning = element('small', {}, MEANINGS[field] ?? '');
  const name = element('th', { scope: 'row' }, mark, `${field} `, meaning);
  const cells = [element('td', {}, '–'), element('td', {}, '–')];
  return { field, cells, row: element('tr', {}, name, ...cells) };
}
