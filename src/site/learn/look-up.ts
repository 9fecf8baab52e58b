import { LESSONS } from '../../course/lessons';
import { LOOK_UP, type Table } from '../../course/look-up';
import type { Entry } from '../../course/look-up/entry';
import { element } from '../../runtime/player/dom';
import { search } from '../../course/search';
import { button, card, headRow, inline, link, paragraph } from './parts';

interface Group {
  readonly topic: string;
  readonly rows: readonly HTMLElement[];
  readonly body: HTMLElement;
}

/** ActionScript, and what to write in its place. */
export function lookUpView(heading: HTMLElement): HTMLElement[] {
  const tables = LOOK_UP.map(tableView);
  const groups = tables.flatMap((table) => table.groups);
  const box = element('input', {
    type: 'search',
    placeholder: 'A word, a question, or ActionScript',
  });
  const count = element('span', { role: 'status' });
  const jumps = element(
    'nav',
    { class: 'topics', 'aria-label': 'Topics' },
    ...groups.map(({ topic, body }) => button(topic, () => jumpTo(body))),
  );
  const allRows = groups.flatMap(({ rows }) => rows);
  const texts = groups.flatMap(({ topic, rows }) =>
    rows.map((row) => [topic, ...[...row.children].map((cell) => cell.textContent)].join(' ')),
  );
  const filter = (): void => {
    const found = search(texts, box.value);
    allRows.forEach((row, index) => (row.hidden = !found[index]));
    for (const { rows, body } of groups) body.hidden = rows.every((row) => row.hidden);
    for (const table of tables) table.card.hidden = table.groups.every(({ body }) => body.hidden);
    jumps.hidden = box.value.trim() !== '';
    count.textContent = jumps.hidden ? `${found.filter(Boolean).length} found` : '';
  };
  // The query is kept with this visit in the history, so that Back finds it again.
  box.value = typeof history.state === 'string' ? history.state : '';
  filter();
  box.addEventListener('input', () => {
    filter();
    history.replaceState(box.value, '');
  });

  const controls = element('div', { class: 'controls' }, element('label', {}, 'Find ', box), count);
  return [card(heading, controls, jumps), ...tables.map((table) => table.card)];
}

function jumpTo(group: HTMLElement): void {
  group.querySelector('th')?.focus();
  group.scrollIntoView();
}

function tableView(table: Table): { card: HTMLElement; groups: Group[] } {
  const columns = ['ActionScript', ...table.columns];
  const groups = Object.entries(table.topics).map(([topic, entries]): Group => {
    const title = element('th', { scope: 'rowgroup', colspan: '4', tabindex: '-1' }, topic);
    const rows = entries.map((entry) => entryRow(entry, columns));
    return { topic, rows, body: element('tbody', {}, element('tr', {}, title), ...rows) };
  });
  const listing = element(
    'table',
    { class: 'listing look-up' },
    headRow(...columns, 'Note'),
    ...groups.map(({ body }) => body),
  );
  const title = element('h2', {}, table.title);
  return { groups, card: card(title, paragraph(table.introduction), listing) };
}

function entryRow(entry: Entry, columns: readonly string[]): HTMLElement {
  const { flash, runtime, stock, note = '', lesson } = entry;
  const codeCells = [flash, runtime, stock].map((code, index) =>
    element('td', { 'data-column': columns[index] ?? '' }, code ? breakable(code) : '—'),
  );
  const number = LESSONS.findIndex(({ id }) => id === lesson) + 1;
  const more = number > 0 ? [' ', link(`#${lesson}`, `Lesson\u00a0${number}`)] : [];
  return element('tr', {}, ...codeCells, element('td', {}, ...inline(note), ...more));
}

/** Long calls may wrap after a bracket, and not in the middle of a name. */
function breakable(code: string): HTMLElement {
  const pieces = code.split(/(?<=\()(?!\))|(?<=\))(?=\.)/);
  return element('code', {}, ...pieces.flatMap((piece) => [piece, element('wbr')]));
}
