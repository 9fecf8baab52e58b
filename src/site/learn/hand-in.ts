import { count } from '../../game/words';
import { element } from '../../runtime/player/dom';
import type { LearnerWork } from '../../course/learner-work';
import type { Assignment } from '../../course/marking/assignment';
import { ASSIGNMENTS } from '../../course/marking/assignments';
import { namesOfStrange } from '../../course/marking/class-files';
import { type HandIn, readHandIn } from '../../course/marking/hand-in';
import type { Preference } from '../../course/marking/restore';
import { fileButton, givenFile } from './given-files';
import { button, card, link, paragraph, sentence, timeOf } from './parts';
import { saveForm } from './save-form';
import { Status } from './status';

const ABOUT_SAVING =
  'A hand-in is one file with all your answers. Give it to your teacher, or take it to another computer. Each answer is marked as it now stands in its editor, whether or not it has a tick, so check again any that you have changed.';
const ABOUT_OPENING =
  'Choose a hand-in, or drop it here, to go on with its answers in this browser. If you have other answers here, you are asked first.';

/** The chapter in which a learner saves a hand-in, or opens one. */
export class HandInView {
  private readonly saving = element('div');
  private readonly contents = element('p');
  private readonly status = new Status();

  constructor(
    private readonly work: LearnerWork,
    private readonly onProgress: () => void,
  ) {}

  render(heading: HTMLElement, leaving: AbortSignal): HTMLElement[] {
    addEventListener('storage', () => this.showContents(), { signal: leaving });
    this.status.clear();
    this.showWork();
    const chooser = fileButton('Open a hand-in', {}, ([file]) => file && void this.open(file));
    const opening = card(
      element('h2', {}, 'Go on from a hand-in'),
      paragraph(ABOUT_OPENING),
      element('div', { class: 'controls' }, chooser),
      this.status.element,
    );
    opening.classList.add('drop-target');
    return [card(heading, paragraph(ABOUT_SAVING), this.saving), opening];
  }

  async open(file: File): Promise<void> {
    try {
      this.offer(await readHandIn(givenFile(file)));
    } catch (error) {
      const why = sentence(error);
      this.status.say('failed', `${file.name} was not opened, since ${why} Nothing has changed.`);
    }
    this.status.element.scrollIntoView({ block: 'nearest' });
  }

  private offer(handIn: HandIn): void {
    const conflicts = this.work.conflictsWith(handIn);
    // Should another tab write meanwhile, its work stays in the editor.
    if (conflicts.length === 0) return this.restore(handIn, 'browser');
    const cancel = button('Cancel', () => this.settle('note', 'Nothing has changed.'));
    this.status.say(
      'note',
      element(
        'p',
        {},
        `The hand-in of ${handIn.name} was saved on ${timeOf(handIn.saved)}. `,
        'This browser has other answers, which may be newer, to ',
        ...linksTo(conflicts),
        '. Which do you want in the editor? The others are kept under Earlier versions.',
      ),
      element(
        'div',
        { class: 'controls' },
        button('Keep this browser’s', () => this.restore(handIn, 'browser')),
        button('Use the file’s', () => this.restore(handIn, 'file')),
        cancel,
      ),
    );
    cancel.focus();
  }

  private restore(handIn: HandIn, preference: Preference): void {
    const conflicts = this.work.conflictsWith(handIn);
    this.work.restore(handIn, preference);
    this.onProgress();
    this.showWork();
    const known = ASSIGNMENTS.filter(({ id }) => handIn.answers.has(id));
    const whose = preference === 'file' ? 'What this browser had' : 'What the file had';
    const strange = namesOfStrange(handIn, ASSIGNMENTS);
    this.settle(
      'passed',
      `Opened the hand-in of ${handIn.name}, with ${count(known.length, 'answer')}.`,
      ...(conflicts.length > 0
        ? [` ${whose} is under Earlier versions in `, ...linksTo(conflicts), '.']
        : []),
      strange ? ` Keep the file: it also has answers to ${strange}.` : '',
    );
  }

  /** The button that was pressed goes, so the focus needs another place. */
  private settle(...message: Parameters<Status['say']>): void {
    this.status.say(...message);
    this.status.element.tabIndex = -1;
    this.status.element.focus();
  }

  private showWork(): void {
    this.showContents();
    this.saving.replaceChildren(this.contents, saveForm(this.work));
  }

  private showContents(): void {
    const answers = this.work.answers();
    const missing = ASSIGNMENTS.filter(({ id }) => !answers.has(id));
    this.contents.replaceChildren(
      `You have answered ${answers.size} of ${ASSIGNMENTS.length}.`,
      ...(answers.size > 0 && missing.length > 0 ? [' Not begun: ', ...linksTo(missing), '.'] : []),
    );
  }
}

function linksTo(assignments: readonly Assignment[]): (Node | string)[] {
  return assignments.flatMap(({ chapter, title }) => ['; ', link(`#${chapter}`, title)]).slice(1);
}
