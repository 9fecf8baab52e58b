import { LESSONS } from '../lessons';
import { type Entry, LOOK_UP } from '../lessons/look-up';
import { element } from '../../../runtime/player/dom';
import { search } from '../search';
import { card, headRow, inline, link, paragraph } from './parts';

const COLUMNS = ['ActionScript', 'Our runtime', 'Plain CreateJS', 'Note'];

/** ActionScript, and what to write in its place. */
export function lookUpView(heading: HTMLElement): HTMLElement[] {
  const groups = Object.entries(LOOK_UP).map(([topic, entries]) => {
    const title = element('tr', {}, element('th', { scope: 'rowgroup', colspan: '4' }, topic));
    const rows = entries.map(entryRow);
    return { topic, rows, body: element('tbody', {}, title, ...rows) };
  });
  const box = element('input', {
    type: 'search',
    placeholder: 'A word, or a line of ActionScript',
  });
  const count = element('span', { role: 'status' });
  const allRows = groups.flatMap(({ rows }) => rows);
  const texts = groups.flatMap(({ topic, rows }) =>
    rows.map((row) => `${topic} ${row.textContent}`),
  );
  box.addEventListener('input', () => {
    const found = search(texts, box.value);
    allRows.forEach((row, index) => (row.hidden = !found[index]));
    for (const { rows, body } of groups) body.hidden = rows.every((row) => row.hidden);
    count.textContent = box.value.trim() ? `${found.filter(Boolean).length} found` : '';
  });

  return [
    card(
      heading,
      paragraph(
        'On our runtime, `clip` is the clip that a script is handed. On CreateJS, `this` is that clip, as in an HTML5 Canvas export, and `lib` holds the library’s classes. `mc` is any other clip. `textField`, `keys` and `penOf` come from `nine-stones/features`.',
      ),
      element('div', { class: 'controls' }, element('label', {}, 'Find ', box), count),
      element(
        'table',
        { class: 'listing look-up' },
        headRow(...COLUMNS),
        ...groups.map(({ body }) => body),
      ),
    ),
  ];
}

function entryRow({ flash, runtime, stock, note = '', lesson }: Entry): HTMLElement {
  const codeCells = [flash, runtime, stock].map((code, index) =>
    element('td', { 'data-column': COLUMNS[index] ?? '' }, code ? breakable(code) : '—'),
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
