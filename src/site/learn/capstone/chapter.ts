import { element } from '../../../runtime/player/dom';
import type { LessonContext } from '../lesson';
import { button, card, sentence } from '../parts';

/** The capstone's code is fetched only now. */
export function capstoneView({ heading, ...context }: LessonContext): HTMLElement[] {
  const status = element('p', { role: 'status' });
  const opening = card(heading, status);
  async function open(): Promise<void> {
    status.replaceChildren('Fetching the game…');
    try {
      const { openCapstone } = await import(/* webpackChunkName: "capstone" */ '.');
      context.leaving.throwIfAborted();
      openCapstone(opening, context);
      status.remove();
    } catch (error) {
      const again = button('Try again', () => void open());
      status.replaceChildren(`The capstone did not open. ${sentence(error)} `, again);
    }
  }
  void open();
  return [element('div', { class: 'capstone' }, opening)];
}
