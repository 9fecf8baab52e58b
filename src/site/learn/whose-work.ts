import type { LearnerWork } from '../../course/learner-work';
import { ignoreSecondClick } from '../pages/shared/double-click';
import type { Status } from './status';

export function workOf(name: string): string {
  return name === '' ? 'work under no name' : `the work of ${name}`;
}

/**
 * Asks whether this browser's work belongs to the learner of that name, and sets it aside if not.
 * `goOn` is told which.
 */
export function askWhoseWork(
  status: Status,
  work: LearnerWork,
  name: string,
  goOn: (isTheirs: boolean) => void,
): void {
  const answer = (isTheirs: boolean): void => {
    ignoreSecondClick();
    if (!isTheirs) work.switchTo(name);
    goOn(isTheirs);
  };
  status.ask(
    [
      `This browser holds ${workOf(work.name.read())}. Is it yours, ${name}? `,
      'If not, it is set aside for its owner, and none of it goes in your file.',
    ],
    { 'No, set it aside': () => answer(false), 'Yes, it is mine': () => answer(true) },
    'Nothing has changed.',
  );
}
