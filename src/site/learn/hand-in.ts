import { count } from '../../game/words';
import { element } from '../../runtime/player/dom';
import type { LearnerWork } from '../../course/learner-work';
import type { Assignment } from '../../course/marking/assignment';
import { ASSIGNMENTS } from '../../course/marking/assignments';
import { namesOfStrange } from '../../course/marking/class-files';
import { type HandIn, readHandIn } from '../../course/marking/hand-in';
import type { Preference } from '../../course/marking/restore';
import { ignoreSecondClick } from '../pages/shared/double-click';
import { fileButton, givenFile } from './given-files';
import { linkTo } from './lapsed-answers';
import { button, card, paragraph, sentence, timeOf } from './parts';
import { SaveForm } from './save-form';
import { Status } from './status';
import { askWhoseWork, workOf } from './whose-work';

const ABOUT_SAVING =
  'A hand-in is one file with all your answers. Give it to your teacher, or take it to another computer. Each answer is marked as it now stands in its editor, whether or not it has a tick. Any that no longer passes is named below.';
const ABOUT_OPENING =
  'Choose a hand-in, or drop it here, to go on with its answers in this browser. If other answers are here, yours or someone else’s, you are asked first.';

/** The chapter in which a learner saves a hand-in, or opens one. */
export class HandInView {
  private readonly contents = element('p');
  private readonly others = element('div', { class: 'controls' });
  private readonly status = new Status();
  private readonly form: SaveForm;
  /** Whose work was last shown. */
  private owner = '';

  constructor(
    private readonly work: LearnerWork,
    private readonly onProgress: () => void,
  ) {
    this.form = new SaveForm(work, () => this.showProgress());
  }

  render(heading: HTMLElement, leaving: AbortSignal): HTMLElement[] {
    const follow = (): void => {
      if (!this.work.isUnder(this.owner)) return this.showWork();
      this.showProgress();
      this.form.lapsed.check();
    };
    addEventListener('storage', follow, { signal: leaving });
    this.status.clear();
    this.showWork();
    const chooser = fileButton('Open a hand-in', {}, ([file]) => file && void this.open(file));
    const opening = card(
      element('h2', {}, 'Go on from a hand-in'),
      paragraph(ABOUT_OPENING),
      element('div', { class: 'controls' }, chooser),
      this.others,
      this.status.element,
    );
    opening.classList.add('drop-target');
    return [card(heading, paragraph(ABOUT_SAVING), this.contents, this.form.element), opening];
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
    const { work, status } = this;
    if (work.isEmpty) work.switchTo(handIn.name);
    if (work.isUnder(handIn.name)) this.join(handIn);
    else askWhoseWork(status, work, handIn.name, () => this.join(handIn));
  }

  /** The file and this browser are known to be one learner's. */
  private join(handIn: HandIn): void {
    const conflicts = this.work.conflictsWith(handIn);
    // Should another tab write meanwhile, its work stays in the editor.
    if (conflicts.length === 0) return this.restore(handIn, 'browser');
    this.showWork();
    this.status.ask(
      [
        `The hand-in of ${handIn.name} was saved on ${timeOf(handIn.saved)}. `,
        'This browser has other answers, which may be newer, to ',
        ...linksTo(conflicts),
        '. Which do you want in the editor? The others are kept under Earlier versions.',
      ],
      {
        'Keep this browser’s': () => this.restore(handIn, 'browser'),
        'Use the file’s': () => this.restore(handIn, 'file'),
      },
      'The file was not opened.',
    );
  }

  private restore(handIn: HandIn, preference: Preference): void {
    const conflicts = this.work.conflictsWith(handIn);
    this.work.restore(handIn, preference);
    this.showWork();
    const known = ASSIGNMENTS.filter(({ id }) => handIn.answers.has(id));
    const whose = preference === 'file' ? 'What this browser had' : 'What the file had';
    const strange = namesOfStrange(handIn, ASSIGNMENTS);
    this.status.settle(
      'passed',
      `Opened the hand-in of ${handIn.name}, with ${count(known.length, 'answer')}.`,
      ...(conflicts.length > 0
        ? [` ${whose} is under Earlier versions in `, ...linksTo(conflicts), '.']
        : []),
      strange ? ` Keep the file: it also has answers to ${strange}.` : '',
    );
  }

  private switchTo(name: string): void {
    ignoreSecondClick();
    this.work.switchTo(name);
    this.showWork();
    this.status.settle('passed', `The lessons now hold ${workOf(name)}.`);
  }

  private showWork(): void {
    this.showProgress();
    this.form.show();
  }

  private showProgress(): void {
    // A question that is still open was about someone else's work.
    if (!this.work.isUnder(this.owner)) this.status.clear();
    this.owner = this.work.name.read();
    this.onProgress();
    this.others.replaceChildren(
      ...this.work
        .otherNames()
        .map((name) => button(`Go back to ${workOf(name)}`, () => this.switchTo(name))),
    );
    const answers = this.work.answers();
    const missing = ASSIGNMENTS.filter(({ id }) => !answers.has(id));
    this.contents.replaceChildren(
      `You have answered ${answers.size} of ${ASSIGNMENTS.length}.`,
      ...(answers.size > 0 && missing.length > 0 ? [' Not begun: ', ...linksTo(missing), '.'] : []),
    );
  }
}

function linksTo(assignments: readonly Assignment[]): (Node | string)[] {
  return assignments.flatMap((assignment) => ['; ', linkTo(assignment)]).slice(1);
}
