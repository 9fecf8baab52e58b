import { count } from '../../game/words';
import { element } from '../../runtime/player/dom';
import { saveFile } from '../pages/shared/files';
import type { LearnerWork } from '../../course/learner-work';
import { MAX_NAME_LENGTH, fileNameOf, writeHandIn } from '../../course/marking/hand-in';
import { Status } from './status';

/** Asks for a name, and saves a hand-in under it. */
export function saveForm(work: LearnerWork): HTMLElement {
  const field = element('input', {
    type: 'text',
    autocomplete: 'name',
    maxlength: String(MAX_NAME_LENGTH),
    value: work.name.read(),
  });
  const status = new Status();
  const form = element(
    'form',
    { class: 'controls' },
    element('label', {}, 'Your name ', field),
    element('button', { class: 'button primary' }, 'Save a hand-in'),
  );
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const handIn = { name: field.value.trim(), saved: new Date(), answers: work.answers() };
    if (handIn.name === '') {
      field.focus();
      return status.say(
        'failed',
        'Type your name first, so that a teacher knows whose work it is.',
      );
    }
    work.name.write(handIn.name);
    const fileName = fileNameOf(handIn);
    saveFile(fileName, writeHandIn(handIn), 'application/json');
    const answers = count(handIn.answers.size, 'answer');
    status.say('passed', `Look for ${fileName} among your downloads. It holds ${answers}.`);
  });
  return element('div', {}, form, status.element);
}
