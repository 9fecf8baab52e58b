import { LESSONS } from '../lessons';
import type { Lesson } from '../lessons/lesson';
import { element } from '../../../runtime/player/dom';
import { beside, button, card, headRow, inline, link, prose } from './parts';

const BREAK_AFTER_LESSON = 6;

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
  'At the end, have everyone save a file under Hand in. Drop those files on this page to mark them, and to see what the class found hard.',
  'Have everyone open lesson 1 as they arrive: each browser fetches Ruffle once, and it is several megabytes.',
  'With one hour, teach lessons 1, 3, 6, 7 and 9, and the walk-through.',
];

interface Session {
  readonly minutes: number;
  readonly title: Node | string;
  readonly point: string;
}

export interface OverviewContext {
  readonly heading: HTMLElement;
  readonly hasPassed: (lesson: Lesson) => boolean;
  readonly onReset: () => void;
}

/** What the course is, and a plan for teaching it. */
export function overview({ heading, hasPassed, onReset }: OverviewContext): HTMLElement[] {
  const next = LESSONS.find((lesson) => !hasPassed(lesson));
  const passed = LESSONS.filter(hasPassed).length;
  const start = next
    ? link(`#${next.id}`, `${passed ? 'Go on' : 'Start'} with lesson ${LESSONS.indexOf(next) + 1}`)
    : link('#port-your-own', 'Port your own movie');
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
        element('span', {}, `${passed} of ${LESSONS.length} exercises passed`),
      ),
    ),
    card(
      element('h2', {}, 'A two-hour class'),
      plan(hasPassed),
      element('h2', {}, 'For the teacher'),
      element('ul', {}, ...TEACHING_NOTES.map((note) => element('li', {}, ...inline(note)))),
    ),
  ];
}

function plan(hasPassed: OverviewContext['hasPassed']): HTMLElement {
  const lessons = LESSONS.map((lesson, index): Session => {
    const title = `${index + 1}. ${lesson.title}${hasPassed(lesson) ? ' ✓' : ''}`;
    return { minutes: lesson.minutes, title: link(`#${lesson.id}`, title), point: lesson.rule };
  });
  const sessions: Session[] = [
    {
      minutes: 6,
      title: link('index.html?inspect', 'Play the game, with the inspector open'),
      point:
        'A movie is clips inside clips. Each has its own timeline, playhead and frame scripts.',
    },
    ...lessons.toSpliced(BREAK_AFTER_LESSON, 0, { minutes: 8, title: 'Break', point: '' }),
    {
      minutes: 10,
      title: link('#port-your-own', 'Port your own movie'),
      point: 'From an empty folder to a movie that plays.',
    },
  ];
  let elapsed = 0;
  const rows = sessions.map(({ minutes, title, point }) => {
    const clock = `${Math.floor(elapsed / 60)}:${String(elapsed % 60).padStart(2, '0')}`;
    elapsed += minutes;
    const cells = [[clock], [`${minutes} min`], [title], inline(point)];
    return element('tr', {}, ...cells.map((content) => element('td', {}, ...content)));
  });
  const head = headRow('Start', 'Takes', 'What', 'The point');
  return element('table', { class: 'listing plan' }, head, element('tbody', {}, ...rows));
}
