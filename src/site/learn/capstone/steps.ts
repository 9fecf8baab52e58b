import { element } from '../../../runtime/player/dom';
import { LESSONS } from '../../../course/lessons';
import type { Mark } from '../../../course/marking/assignment';
import { button, fold, inline, link, paragraph, prose } from '../parts';
import type { Sources } from '../../../course/capstone/answer';
import { projectAfter } from '../../../course/capstone/edits';
import { STEPS, type Step } from '../../../course/capstone/text';
import { changesView } from './changes';

/** The four tasks, each with its tick, its hints and its solution. */
export class StepsView {
  readonly element: HTMLElement;
  private readonly steps: readonly { details: HTMLDetailsElement; tick: HTMLElement }[];

  constructor(mended: Sources, useSolution: (solved: Sources) => void) {
    this.steps = STEPS.map((step, index) => {
      const solved = projectAfter(index + 1, mended);
      const tick = element('span', { class: 'tick' });
      const details = fold(
        element('h3', {}, `${index + 1}. ${step.title} `, tick),
        prose(step.task),
        hintsOf(step),
        fold(
          'Show solution',
          paragraph(step.explanation),
          changesView(projectAfter(index, mended), solved),
          button('Put it in the editor', () => useSolution(solved)),
        ),
      );
      details.open = index === 0;
      return { details, tick };
    });
    this.element = element('div', { class: 'steps' }, ...this.steps.map(({ details }) => details));
  }

  /** Ticks what has passed, and opens the first step that has not. */
  show(marks: readonly Mark[]): void {
    const next = marks.findIndex(({ passed }) => !passed);
    this.steps.forEach(({ details, tick }, index) => {
      tick.textContent = marks[index]?.passed ? '✓ passed' : '';
      details.open = index === next;
    });
  }

  /** Takes the learner to a step's text. */
  goTo(index: number): void {
    const details = this.steps[index]?.details;
    if (!details) return;
    details.open = true;
    details.scrollIntoView();
    details.querySelector('summary')?.focus();
  }

  withdraw(): void {
    for (const { tick } of this.steps) tick.textContent = '';
  }
}

/** A button that gives one more hint at each press. The last links to the lesson. */
function hintsOf({ hints, lesson }: Step): HTMLElement {
  const list = element('ol', { 'aria-live': 'polite' });
  const label = (): string => `Hint ${list.childElementCount + 1} of ${hints.length}`;
  const more = button(label(), () => {
    const item = element('li', { tabindex: '-1' }, ...inline(hints[list.childElementCount] ?? ''));
    list.append(item);
    more.textContent = label();
    if (list.childElementCount < hints.length) return;
    const number = LESSONS.findIndex(({ id }) => id === lesson) + 1;
    if (number > 0) item.append(' ', link(`#${lesson}`, `Lesson ${number}`), ' has the rule.');
    item.focus();
    more.remove();
  });
  return element('div', { class: 'hints' }, list, more);
}
