import { count } from '../../game/words';
import { element } from '../../runtime/player/dom';
import type { LearnerWork } from '../../course/learner-work';
import { ASSIGNMENTS } from '../../course/marking/assignments';
import { isUnfiled } from '../../course/progress';
import { link } from './parts';

const RISK = 'A browser may erase its storage: Safari does after seven days without a visit.';

/** Guards work that only this browser holds: asks it to keep that, and the learner to save a file. */
export class FileReminder {
  readonly element = element('p', { class: 'reminder' });
  private hasAskedBrowser = false;

  constructor(private readonly work: LearnerWork) {}

  /** Gives whether any answer is in no file. */
  update(): boolean {
    const { length } = ASSIGNMENTS.filter(({ id }) => isUnfiled(this.work.progressOf(id).read()));
    this.element.hidden = length === 0;
    this.element.replaceChildren(
      element('strong', {}, `You have ${count(length, 'answer')} not yet saved to a file. `),
      `${RISK} Before you leave, save your work under `,
      link('#hand-in', 'Hand in'),
      '.',
    );
    if (length > 0) this.askBrowser();
    return length > 0;
  }

  /** Not before there is work, since Firefox puts the question to the user. */
  private askBrowser(): void {
    if (this.hasAskedBrowser) return;
    this.hasAskedBrowser = true;
    // A page on plain HTTP has no such means. A refusal changes nothing: the reminder stands anyway.
    if (isSecureContext) navigator.storage.persist().catch(() => undefined);
  }
}
