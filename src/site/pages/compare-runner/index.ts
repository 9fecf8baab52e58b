// The page in which `nine-stones compare` runs its check.
import {
  type CheckOptions,
  type OnProgress,
  type Report,
  check,
} from '../../../game/compare/check';
import { describeFault } from '../../../game/compare/fault';
import * as ticTacToe from '../../../game/tic-tac-toe/compare/check';
import { Twins } from '../../../game/tic-tac-toe/compare/twins';
import { probeSwf } from '../shared/tic-tac-toe-original';
import { UnseenFrame } from '../../../workshop/lockstep/unseen-frame';

/** A thrown error would gain a stack trace on its way out of the browser, so it leaves as data. */
export type RunnerResult<Found> = { report: Found } | { fault: string };

export interface RunnerWindow {
  runCheck(options: CheckOptions, onProgress: OnProgress): Promise<RunnerResult<Report>>;
  checkTicTacToe(
    options: ticTacToe.CheckOptions,
    onProgress: OnProgress,
  ): Promise<RunnerResult<ticTacToe.Report>>;
  /** The command puts it there. */
  onProgress: OnProgress;
}

const frame = new UnseenFrame();

function resultOf<Found>(checking: Promise<Found>): Promise<RunnerResult<Found>> {
  return checking.then(
    (report) => ({ report }),
    (error: Error) => ({ fault: describeFault(error) }),
  );
}

const checks: Omit<RunnerWindow, 'onProgress'> = {
  runCheck: (options, onProgress) => resultOf(check(frame, options, onProgress)),
  checkTicTacToe: (options, onProgress) =>
    resultOf(
      probeSwf()
        .then((swf) => frame.load(swf))
        .then(() =>
          ticTacToe.check(new Twins(frame), options, (...progress) =>
            onProgress('games', ...progress),
          ),
        ),
    ),
};
Object.assign(window, checks);
