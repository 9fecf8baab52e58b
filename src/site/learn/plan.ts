import { FIRST_CLASS, LESSONS, SECOND_CLASS, THIRD_CLASS } from '../../course/lessons';
import type { Lesson } from '../../course/lessons/lesson';
import { element } from '../../runtime/player/dom';
import { headRow, inline, link } from './parts';

const BREAK_AFTER_LESSON = 6;

interface Session {
  readonly minutes: number;
  readonly title: Node | string;
  readonly point: string;
}

const BREAK: Session = { minutes: 8, title: 'Break', point: '' };

/** A heading and a timetable for each class. */
export function plans(hasPassed: (id: string) => boolean): HTMLElement[] {
  const tick = (id: string): string => (hasPassed(id) ? ' ✓' : '');
  const sessionOf = (lesson: Lesson): Session => {
    const title = `${LESSONS.indexOf(lesson) + 1}. ${lesson.title}${tick(lesson.id)}`;
    return { minutes: lesson.minutes, title: link(`#${lesson.id}`, title), point: lesson.rule };
  };
  const first: Session[] = [
    {
      minutes: 6,
      title: link('index.html?inspect', 'Play the game, with the inspector open'),
      point:
        'A movie is clips inside clips. Each has its own timeline, playhead and frame scripts.',
    },
    ...FIRST_CLASS.map(sessionOf).toSpliced(BREAK_AFTER_LESSON, 0, BREAK),
    {
      minutes: 10,
      title: link('#port-your-own', 'Port your own movie'),
      point: 'From an empty folder to a movie that plays.',
    },
  ];
  const second: Session[] = [
    ...SECOND_CLASS.map(sessionOf),
    BREAK,
    {
      minutes: 60,
      title: link('#capstone', `Capstone${tick('capstone')}`),
      point: 'Find and mend the faults in an imported game, and then add to it.',
    },
  ];
  const third: Session[] = [
    {
      minutes: 18,
      title: link('#three-forms', 'One game in three forms'),
      point: 'Read tic-tac-toe’s ActionScript beside its import and its port by hand.',
    },
    ...THIRD_CLASS.map(sessionOf),
  ];
  return [
    element('h2', {}, 'A two-hour class'),
    timetable(first),
    element('h2', {}, 'A second two-hour class'),
    timetable(second),
    element('h2', {}, 'An hour on ActionScript 3'),
    timetable(third),
  ];
}

function timetable(sessions: readonly Session[]): HTMLElement {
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
