import type { Scenario } from '../lessons/lesson';
import type { Recording } from '../run/recording';

export interface Mark {
  readonly passed: boolean;
  /** One or two sentences on why. */
  readonly message: string;
}

/**
 * Gives a mark for each part, in order. Whatever the answer does, it is marked within a time limit,
 * and leaves nothing behind for the next. It rejects only when the fault is the site's, as when
 * Ruffle cannot be loaded.
 */
export type MarkAnswer = (answer: string) => Promise<readonly Mark[]>;

/** What gets one mark, and so one column. */
export interface Part {
  /** The head of its column, so it must not change, and no other part may have it. */
  readonly id: string;
  readonly title: string;
}

export interface MarkingTools {
  /** Plays a lesson's ActionScript in the page's one Ruffle. */
  readonly recordFlash: (scenario: Scenario) => Promise<Recording>;
}

/**
 * Something that is handed in and marked. Its answer is one text, which is the `code` in
 * `progressSlot(id)`. An answer of several files is written as one text too.
 */
export interface Assignment {
  /** Its key in storage and in a hand-in, so it must not change. */
  readonly id: string;
  readonly title: string;
  /** What follows the # in the address of its page. */
  readonly chapter: string;
  readonly parts: readonly Part[];
  /** An answer as a teacher would read it, where its text is not that already. It may throw. */
  readonly readable?: (answer: string) => string;
  /**
   * Called once for a class, so that what all answers are held to is recorded once. The answers
   * then come one at a time.
   */
  startMarking(tools: MarkingTools): MarkAnswer | Promise<MarkAnswer>;
}
