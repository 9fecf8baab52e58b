import { element } from '../../runtime/player/dom';
import { ignoreSecondClick } from '../pages/shared/double-click';
import type { LearnerWork } from '../../course/learner-work';
import { button, paragraph } from './parts';
import { SaveForm } from './save-form';
import { workOf } from './whose-work';

const WARNING =
  'This erases your answers, their earlier versions, your ticks and your name from this browser, and cannot be undone.';
const OFFER = 'Save a hand-in first, and you can bring your answers and ticks back from it.';

/**
 * Offers a hand-in, and erases all work if the learner then says so. Saving does not go on to erase,
 * because a page cannot tell whether its download was kept.
 */
export function askToReset(work: LearnerWork, leaving: AbortSignal, onChanged: () => void): void {
  const dialog = element('dialog', { class: 'card reset', 'aria-labelledby': 'reset-title' });
  let hasChanged = false;
  const erase = (): void => {
    dialog.close();
    work.erase();
    onChanged();
  };
  const form = new SaveForm(work, () => (hasChanged = true));
  form.show();
  const others = work.otherNames().map(workOf);
  dialog.append(
    element('h2', { id: 'reset-title' }, 'Reset all lessons?'),
    paragraph(WARNING),
    others.length > 0
      ? element('p', {}, `It also erases what is set aside: ${others.join('; ')}.`)
      : '',
    ...(work.answers().size > 0 ? [paragraph(OFFER), form.element] : []),
    element(
      'div',
      { class: 'controls' },
      button('Cancel', () => dialog.close()),
      button('Erase everything', erase, 'danger'),
    ),
  );
  dialog.addEventListener('close', () => {
    dialog.remove();
    if (hasChanged && !leaving.aborted) onChanged();
  });
  leaving.addEventListener('abort', () => dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector('input')?.focus();
  ignoreSecondClick();
}
