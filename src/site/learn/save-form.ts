import { count } from '../../game/words';
import { element } from '../../runtime/player/dom';
import { ignoreSecondClick } from '../pages/shared/double-click';
import { saveFile } from '../pages/shared/files';
import type { LearnerWork } from '../../course/learner-work';
import { MAX_NAME_LENGTH, fileNameOf, writeHandIn } from '../../course/marking/hand-in';
import { LapsedAnswers } from './lapsed-answers';
import { Status } from './status';
import { askWhoseWork } from './whose-work';

/** Warns of answers that no longer pass, asks for a name, and saves a hand-in under it. */
export class SaveForm {
  readonly element: HTMLElement;
  readonly lapsed: LapsedAnswers;
  private readonly status = new Status();
  private readonly field = element('input', {
    type: 'text',
    autocomplete: 'name',
    maxlength: String(MAX_NAME_LENGTH),
  });

  constructor(
    private readonly work: LearnerWork,
    private readonly onProgress: () => void,
  ) {
    this.lapsed = new LapsedAnswers(work, onProgress);
    const form = element(
      'form',
      { class: 'controls' },
      element('label', {}, 'Your name ', this.field),
      element('button', { class: 'button primary' }, 'Save a hand-in'),
    );
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.submit(this.field.value.trim());
    });
    this.element = element('div', {}, this.lapsed.element, form, this.status.element);
  }

  /** Starts afresh, from the work as it now is. */
  show(): void {
    this.field.value = this.work.name.read();
    this.status.clear();
    this.lapsed.check();
  }

  private submit(name: string): void {
    const { work, status } = this;
    if (name === '') {
      this.field.focus();
      return status.say(
        'failed',
        'Type your name first, so that a teacher knows whose work it is.',
      );
    }
    if (work.isEmpty || work.isUnder('') || work.isUnder(name)) return this.save(name);
    askWhoseWork(status, work, name, (isTheirs) => {
      if (isTheirs) return this.save(name);
      this.show();
      this.onProgress();
      const answers = count(work.answers().size, 'answer');
      status.settle('note', `You go on as ${name}, with ${answers}. No file was saved.`);
    });
  }

  private save(name: string): void {
    ignoreSecondClick();
    const handIn = { name, saved: new Date(), answers: this.work.answers() };
    const fileName = fileNameOf(handIn);
    saveFile(fileName, writeHandIn(handIn), 'application/json');
    this.work.noteFile(handIn);
    this.onProgress();
    const answers = count(handIn.answers.size, 'answer');
    this.status.settle('passed', `Look for ${fileName} among your downloads. It holds ${answers}.`);
  }
}
