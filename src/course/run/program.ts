import type { Program, Scenario } from '../lessons/lesson';
import { type Moment, ProgramError, type Recording } from './recording';
import { type Report, isSound } from './report';
import { SealedWorker } from './sealed-worker';

/** For what the count of loop turns misses, such as a loop that catches its own errors. */
const MAX_STEP_SECONDS = 5;
/** For a program that dawdles through every step. */
const MAX_RUN_SECONDS = 30;
const MAX_LOAD_SECONDS = 60;

export interface Job extends Program, Pick<Scenario, 'stage' | 'steps' | 'device'> {}

/**
 * Runs a program in a sealed worker of its own, so that nothing it does can hold up the page.
 * `onTrace` hears each line as it is traced, and so also those of a program that fails.
 */
export function recordProgram(
  program: Program,
  { stage, steps, device }: Scenario,
  onTrace?: (line: string, moment: number) => void,
): Promise<Recording> {
  // A channel of our own, so that the program's `postMessage` reaches nobody.
  const { port1: reports, port2 } = new MessageChannel();
  const moments: Moment[] = [];
  const traces: string[] = [];
  let worker: SealedWorker | undefined;
  let watchdog: number | undefined;

  return new Promise<Recording>((resolve, reject) => {
    const stop = (why: string): void =>
      reject(new ProgramError(`The code was stopped, because ${why}`));
    let hasStarted = false;
    const didNotLoad = (): void => {
      if (!hasStarted)
        reject(new Error('The part of this page that runs JavaScript did not load.'));
    };
    const seconds = { step: MAX_LOAD_SECONDS, run: MAX_RUN_SECONDS };
    // Counted one by one, so that a stall of the page itself is not blamed on the program.
    watchdog = window.setInterval(() => {
      if (--seconds.step > 0 && (!hasStarted || --seconds.run > 0)) return;
      if (hasStarted) stop('it did not finish. Does it run for ever, or use up the memory?');
      else didNotLoad();
    }, 1000);
    reports.onmessage = ({ data }: MessageEvent<Report>) => {
      if (!isSound(data, stage)) return stop('it changed the means by which its movie is read.');
      if (data.kind === 'trace') {
        traces.push(data.line);
        return onTrace?.(data.line, moments.length);
      }
      hasStarted = true;
      seconds.step = MAX_STEP_SECONDS;
      if (data.kind === 'failed') reject(new ProgramError(data.fault.message, data.fault.line));
      if (data.kind === 'moment') moments.push({ ...data.moment, traces: traces.splice(0) });
      if (moments.length > steps.length) resolve(moments);
    };
    worker = new SealedWorker(
      { ...program, stage, steps, device } satisfies Job,
      port2,
      didNotLoad,
    );
  }).finally(() => {
    clearInterval(watchdog);
    reports.close();
    worker?.terminate();
  });
}
