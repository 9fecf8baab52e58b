import { LESSONS } from '../../course/lessons';
import { ASSIGNMENTS } from '../../course/marking/assignments';
import { element } from '../../runtime/player/dom';
import { beside, button, card, inline, link, prose } from './parts';
import { plans } from './plan';

const INTRODUCTION = [
  'CreateJS looks so much like Flash that old code seems to carry straight over. Then the game misbehaves. Each lesson here takes one such trap from this site’s two games. Most run it three ways: the ActionScript in Ruffle, a Flash player; the obvious translation, on stock CreateJS; and the right port, on the small timeline runtime that plays the beetle game.',
  'Then you mend some JavaScript, and the page checks it against Flash. You need to read JavaScript; you do not need to know Flash. Your work is kept in this browser. Under Hand in you can save it as a file, for a teacher or another computer.',
];

const WORDS = {
  symbol: 'A design in the library. Each copy on the stage is an instance.',
  clip: 'An instance with a timeline: layers, frames and a playhead.',
  script: 'Code that runs when a playhead reaches its frame, or when its button is clicked.',
  tick: 'One beat of the clock. Each playing clip moves on a frame.',
  trace: 'What scripts print, and what the page reads off the movie.',
  names: 'From the original: `gui` is the beetle, `dian` a cell and `jieguo` the result.',
};

const TEACHING_NOTES = [
  'In each lesson, read the ActionScript together and ask what the obvious translation will do. Press Play, or First difference: the explanation opens once the sides have parted. Leave half of the time for the exercise.',
  'Every exercise has a hint and a solution. It is checked by watching the movie and its picture, so any code that behaves as Flash does will pass.',
  'At the end of each class, have everyone save a file under Hand in: a browser may not keep their work for a week. Drop those files on this page to mark them, and to see what the class found hard.',
  'Have everyone open lesson 1 as they arrive: each browser fetches Ruffle once, and it is several megabytes.',
  'With one hour, teach lessons 1, 3, 6, 7 and 9, and the walk-through.',
];

export interface OverviewContext {
  readonly heading: HTMLElement;
  readonly hasPassed: (id: string) => boolean;
  readonly onReset: () => void;
}

function nextLink(hasPassed: OverviewContext['hasPassed'], verb: string): HTMLElement {
  const next = ASSIGNMENTS.find(({ id }) => !hasPassed(id));
  if (!next) return link('#port-your-own', 'Port your own movie');
  const number = LESSONS.findIndex(({ id }) => id === next.id) + 1;
  return link(`#${next.chapter}`, `${verb} with ${number ? `lesson ${number}` : 'the capstone'}`);
}

/** What the course is, and a plan for teaching it. */
export function overview({ heading, hasPassed, onReset }: OverviewContext): HTMLElement[] {
  const passed = ASSIGNMENTS.filter(({ id }) => hasPassed(id)).length;
  const start = nextLink(hasPassed, passed > 0 ? 'Go on' : 'Start');
  start.className = 'button primary';

  const words = Object.entries(WORDS).flatMap(([word, meaning]) => [
    element('dt', {}, word),
    element('dd', {}, ...inline(meaning)),
  ]);
  return [
    card(
      heading,
      beside(prose(INTRODUCTION), element('dl', { class: 'words' }, ...words)),
      element(
        'div',
        { class: 'controls' },
        start,
        button('Reset all lessons', onReset),
        element('span', {}, `${passed} of ${ASSIGNMENTS.length} exercises passed`),
      ),
    ),
    card(
      ...plans(hasPassed),
      element('h2', {}, 'For the teacher'),
      element('ul', {}, ...TEACHING_NOTES.map((note) => element('li', {}, ...inline(note)))),
    ),
  ];
}
