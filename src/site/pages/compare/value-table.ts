import { element, setText } from '../../../runtime/player/dom';

interface Row<Field> {
  readonly field: Field;
  readonly row: HTMLElement;
  readonly cells: readonly HTMLElement[];
}

/** Both sides' values, a row to a field, with differences marked. */
export class ValueTable<Field extends string> {
  private readonly rows: readonly Row<Field>[];

  constructor(
    parent: HTMLElement,
    title: string,
    fields: readonly Field[],
    meanings: Partial<Record<Field, string>>,
  ) {
    this.rows = fields.map((field) => rowFor(field, meanings[field]));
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

  /** `differs` is for values that can differ where their descriptions do not. */
  show(
    describe: (field: Field) => [port: string, ruffle: string],
    differs?: (field: Field) => boolean,
  ): void {
    for (const { field, cells, row } of this.rows) {
      const values = describe(field);
      row.classList.toggle('differs', differs?.(field) ?? values[0] !== values[1]);
      cells.forEach((cell, side) => setText(cell, values[side] ?? ''));
    }
  }
}

function rowFor<Field extends string>(field: Field, means = ''): Row<Field> {
  const mark = element('span', { class: 'mark', role: 'img', 'aria-label': 'differs' }, '≠');
  const meaning = element('small', {}, means);
  const name = element('th', { scope: 'row' }, mark, `${field} `, meaning);
  const cells = [element('td', {}, '–'), element('td', {}, '–')];
  return { field, cells, row: element('tr', {}, name, ...cells) };
}
