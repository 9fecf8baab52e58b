// The page in which `nine-stones compare` runs its check.
import {
  type CheckOptions,
  type OnProgress,
  type Report,
  check,
} from '../../../game/compare/check';
import { describeFault } from '../../../game/compare/fault';
import { UnseenFrame } from '../../../workshop/lockstep/unseen-frame';

/** A thrown error would gain a stack trace on its way out of the browser, so it leaves as data. */
export type RunnerResult = { report: Report } | { fault: string };

export interface RunnerWindow {
  runCheck(options: CheckOptions, onProgress: OnProgress): Promise<RunnerResult>;
  /** The command puts it there. */
  onProgress: OnProgress;
}

const frame = new UnseenFrame();

(window as Partial<RunnerWindow>).runCheck = (options, onProgress) =>
  check(frame, options, onProgress).then(
    (report) => ({ report }),
    (error: Error) => ({ fault: describeFault(error) }),
  );
