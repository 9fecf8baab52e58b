import cell from '../../../stage/tic-tac-toe/cell.ts?raw';
import game from '../../../stage/tic-tac-toe/game.ts?raw';
import original from '../../../stage/tic-tac-toe/original/TicTacToe.as';
import { element } from '../../runtime/player/dom';
import { runJob } from '../importer/jobs';
import { gameSwf } from '../pages/shared/tic-tac-toe-original';
import {
  beside,
  button,
  card,
  codeBlock,
  column,
  columns,
  link,
  paragraph,
  prose,
  sentence,
} from './parts';

const SWF = 'TicTacToe.swf';
const IMPORTED_CLASS = 'classes/TicTacToe.ts';

const INTRODUCTION = [
  'Here is one game in three forms. The first is ActionScript 3. The second is what `nine-stones import` writes from its SWF, made in this browser just now. The third is the port by hand that this site plays, on plain EaselJS.',
  'The import keeps Flash’s classes, and spells out the language’s rules where JavaScript’s differ. The port by hand is free to take another shape. The lines that import other files are left out of all three.',
];

const QUESTIONS = [
  'Find `index / 3` in `createGrid`. What has the import done with it, and why?',
  '`onCellClick` is added and removed as a listener. How does each form keep it one function?',
  'The two captions are made before the constructor’s first line. Where does each form make its own?',
];

/** The tic-tac-toe's ActionScript, its import and its port by hand, side by side. */
export function threeFormsView(heading: HTMLElement, leaving: AbortSignal): HTMLElement[] {
  const imported = element('div', { class: 'imported' });
  const show = async (): Promise<void> => {
    imported.replaceChildren(element('p', { role: 'status' }, 'Importing…'));
    try {
      imported.replaceChildren(scrolling('The import', await importedClass(leaving)));
    } catch (error) {
      const retry = button('Try again', () => void show());
      imported.replaceChildren(element('p', { role: 'alert' }, `${sentence(error)} `, retry));
    }
  };
  void show();
  const questions = element(
    'ol',
    {},
    ...QUESTIONS.map((text) => element('li', {}, paragraph(text))),
  );
  return [
    card(
      heading,
      beside(prose(INTRODUCTION), questions),
      columns(
        'listings forms',
        column({ title: 'ActionScript 3', tone: 'flash' }, scrolling('ActionScript 3', original)),
        column({ title: 'The import', tone: 'yours' }, imported),
        column(
          { title: 'The port by hand', tone: 'right' },
          scrolling('The port by hand', `${game}\n${cell}`),
        ),
      ),
      element(
        'p',
        {},
        'The next three lessons take a question each. You can also ',
        link('compare-tic-tac-toe.html', 'play the ActionScript beside the port'),
        '.',
      ),
    ),
  ];
}

async function importedClass(signal: AbortSignal): Promise<string> {
  const source = { name: SWF, files: [{ path: SWF, file: new File([await gameSwf()], SWF) }] };
  const { files } = await runJob({ kind: 'import', source, path: SWF }, { signal });
  const text = files.get(IMPORTED_CLASS);
  if (typeof text !== 'string') throw new Error(`The import has no ${IMPORTED_CLASS}`);
  return text;
}

function scrolling(label: string, code: string): HTMLElement {
  return element(
    'div',
    { class: 'scrolling', tabindex: '0', role: 'region', 'aria-label': label },
    codeBlock(code.replace(/^ *import [^;]*;\s*\n/gm, '')),
  );
}
