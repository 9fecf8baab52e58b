import type { Lesson } from '../../course/lessons/lesson';
import { element } from '../../runtime/player/dom';
import { comparedDemo } from './compared-demo';
import { type ExerciseContext, ExerciseView } from './exercise';
import { liveDemo } from './live-demo';
import { beside, card, fold, paragraph, prose } from './parts';
import { timelineFigure } from './timeline';

export interface LessonContext extends ExerciseContext {
  readonly heading: HTMLElement;
}

/** The problem, the three sides, the reason, and the exercise. */
export function lessonView(lesson: Lesson, context: LessonContext): HTMLElement[] {
  const { heading, leaving } = context;
  const { demo } = lesson;
  const exercise = new ExerciseView(lesson.exercise, context);
  const why = fold(
    element('h2', {}, 'Why'),
    beside(prose(lesson.explanation), paragraph(lesson.rule, { class: 'rule' })),
  );
  // It would give away what the runs are about to show.
  why.open = demo.kind === 'live';

  const timelines = (demo.kind === 'compared' && demo.scenario.timelines) || [];
  const showing = card(
    heading,
    beside(prose(lesson.introduction), ...timelines.map(timelineFigure)),
    ...(demo.kind === 'live'
      ? liveDemo(demo, leaving)
      : comparedDemo(demo, () => (why.open = true))),
    why,
  );
  showing.classList.add('demo');
  return [showing, exercise.element];
}
