import type { Lesson } from '../lessons/lesson';
import { element } from '../../../runtime/player/dom';
import type { Slot } from '../../../game/session/storage';
import type { LessonProgress } from '../progress';
import { comparedDemo } from './compared-demo';
import { ExerciseView } from './exercise';
import { liveDemo } from './live-demo';
import { beside, card, paragraph, prose } from './parts';
import { timelineFigure } from './timeline';

export interface LessonContext {
  readonly heading: HTMLElement;
  readonly progress: Slot<LessonProgress>;
  readonly onProgress: () => void;
  readonly leaving: AbortSignal;
}

/** The problem, the three sides, the reason, and the exercise. */
export function lessonView(lesson: Lesson, context: LessonContext): HTMLElement[] {
  const { heading, progress, onProgress, leaving } = context;
  const { demo } = lesson;
  const exercise = new ExerciseView(lesson.exercise, progress, onProgress);
  leaving.addEventListener('abort', () => exercise.dispose());

  const timelines = (demo.kind === 'compared' && demo.scenario.timelines) || [];
  const showing = card(
    heading,
    beside(prose(lesson.introduction), ...timelines.map(timelineFigure)),
    ...(demo.kind === 'live' ? liveDemo(demo, leaving) : comparedDemo(demo)),
    element('h2', {}, 'Why'),
    beside(prose(lesson.explanation), paragraph(lesson.rule, { class: 'rule' })),
  );
  showing.classList.add('demo');
  return [showing, exercise.element];
}
