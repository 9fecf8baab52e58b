import { element } from '../../../runtime/player/dom';
import { LESSONS } from '../../../course/lessons';
import { button, fold, inline, link, paragraph, prose } from '../parts';
import type { Sources } from '../../../course/capstone/answer';
import { projectAfter } from '../../../course/capstone/edits';
import { STEPS, type Step, replacedBy } from '../../../course/capstone/text';
import { changesView } from './changes';

/** The four tasks, each with its tick, its hints and its solution. */
export class StepsView {
  readonly element: HTMLElement;
  private readonly steps: readonly { details: HTMLDetailsElement; tick: HTMLElement }[];

  constructor(mended: Sources, useSolution: (step: number) => void) {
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
          paragraph(replacedBy(index)),
          button('Put it in the editor', () => useSolution(index)),
        ),
      );
      return { details, tick };
    });
    this.element = element('div', { class: 'steps' }, ...this.steps.map(({ details }) => details));
  }

  /** So many steps are known to pass as the code stands, and so many have ever passed. */
  showTicks(passing: number, earned: number): void {
    this.steps.forEach(({ tick }, index) => {
      const earlier = index < earned ? '✓ passed earlier' : '';
      tick.textContent = index < passing ? '✓ passed' : earlier;
      tick.classList.toggle('earlier', index >= passing);
    });
  }

  openOnly(step: number): void {
    this.steps.forEach(({ details }, index) => (details.open = index === step));
  }

  /** Takes the learner to a step's text. */
  goTo(index: number): void {
    const details = this.steps[index]?.details;
    if (!details) return;
    details.open = true;
    details.scrollIntoView();
    details.querySelector('summary')?.focus();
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
