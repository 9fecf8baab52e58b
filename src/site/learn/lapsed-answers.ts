import { element } from '../../runtime/player/dom';
import type { LearnerWork } from '../../course/learner-work';
import type { Assignment } from '../../course/marking/assignment';
import { ASSIGNMENTS } from '../../course/marking/assignments';
import { type Review, needsReview, review } from '../../course/marking/lapse';
import { Marker } from '../../course/marking/marker';
import { judged, passesIn, replaced } from '../../course/progress';
import { ignoreSecondClick } from '../pages/shared/double-click';
import { runInFlash } from './flash-run';
import { button, link, sentence } from './parts';
import { Status } from './status';

/** Names each answer that no longer passes, and offers the last version that did. */
export class LapsedAnswers {
  readonly element = element('div');
  private readonly download = element('div', { role: 'status' });
  private readonly marker = new Marker({
    recordFlash: (scenario) => runInFlash(scenario, this.download),
  });
  private queue = Promise.resolve();

  constructor(
    private readonly work: LearnerWork,
    private readonly onProgress: () => void,
  ) {}

  /** Those in doubt are named at once, and then marked in turn, as a teacher would mark them. */
  check(): void {
    const doubtful = ASSIGNMENTS.filter(({ id, parts }) =>
      needsReview(this.work.progressOf(id).read(), parts.length),
    );
    const lines = doubtful.map((assignment) => {
      const line = new Status();
      line.say('note', 'Checking what ', linkTo(assignment), ' would earn…');
      this.queue = this.queue
        .then(() => this.checkOne(assignment, line))
        .catch((error: unknown) => {
          const again = button('Try again', () => this.check());
          const why = ` could not be checked. ${sentence(error)} `;
          line.say('failed', linkTo(assignment), why, again);
        });
      return line.element;
    });
    this.element.replaceChildren(...lines, this.download);
  }

  private async checkOne(assignment: Assignment, line: Status): Promise<void> {
    const progress = this.work.progressOf(assignment.id);
    const saved = progress.read();
    const { code } = saved;
    if (code === undefined || !line.element.isConnected) return;
    const found = await review(code, saved, (text) => this.marker.mark(assignment.id, text));
    // The work may be another learner's by now, or erased.
    if (progress.read().code !== code) return;
    progress.update((now) => judged(now, code, found.marks));
    this.onProgress();
    if (found.hasLapsed) this.tell(assignment, found, line);
    else line.clear();
  }

  private tell(assignment: Assignment, { marks, better }: Review, line: Status): void {
    const earning = (parts: number): string =>
      marks.length === 1 ? `${parts}` : `${parts} of ${marks.length}`;
    const why = marks.find(({ passed }) => !passed)?.message.replace(/^Not yet\. /, '') ?? '';
    const lapse = element(
      'p',
      {},
      linkTo(assignment),
      ` no longer passes as it did, and would be marked ${earning(passesIn(marks))}. ${why}`,
    );
    if (!better) return line.say('failed', lapse, 'No version that passes is kept here.');

    const { code, parts } = better;
    const given = marks.map((_, part) => ({ passed: part < parts }));
    const passing = marks.length === 1 ? 'passed' : `passed ${earning(parts)}`;
    const bringBack = (): void => {
      ignoreSecondClick();
      this.work
        .progressOf(assignment.id)
        .update((saved) => judged(replaced(saved, { ...saved, code }), code, given));
      this.onProgress();
      const kept = ` is back as it ${passing}. Your later text is under its Earlier versions.`;
      line.settle('passed', linkTo(assignment), kept);
    };
    line.say('failed', lapse, button(`Use the last version that ${passing}`, bringBack));
  }
}

export function linkTo({ chapter, title }: Assignment): HTMLElement {
  return link(`#${chapter}`, title);
}
