// The page in which `nine-stones mark` has answers judged.
import type { Mark } from '../../../course/marking/assignment';
import { ASSIGNMENTS } from '../../../course/marking/assignments';
import type { Outline } from '../../../course/marking/mark-class';
import { Marker } from '../../../course/marking/marker';
import { FlashRecorder } from '../../../course/run/flash';

/** A thrown error would gain a stack trace on its way out of the browser, so it leaves as data. */
export type RunnerResult = { marks: Mark[] } | { fault: string };

export interface RunnerWindow {
  readonly outlines: readonly Outline[];
  mark(id: string, answer: string): Promise<RunnerResult>;
}

const flash = new FlashRecorder(() => undefined);
const marker = new Marker({ recordFlash: (scenario) => flash.record(scenario) });

Object.assign(window, {
  outlines: ASSIGNMENTS.map(({ id, parts }) => ({ id, parts })),
  mark: (id, answer) =>
    marker.mark(id, answer).then(
      (marks) => ({ marks }),
      (error: Error) => ({ fault: error.message }),
    ),
} satisfies RunnerWindow);
