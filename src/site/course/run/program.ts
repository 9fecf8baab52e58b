import type { Program, Scenario } from '../lessons/lesson';
import { type Fault, type Moment, ProgramError, type Recording } from './recording';

/** For what the count of loop turns misses, such as a loop that catches its own errors. */
const MAX_STEP_SECONDS = 5;
const MAX_LOAD_SECONDS = 60;

export interface Job extends Program, Pick<Scenario, 'stage' | 'steps'> {}

export type Report =
  | { readonly kind: 'started' }
  | { readonly kind: 'trace'; readonly line: string }
  | { readonly kind: 'moment'; readonly moment: Omit<Moment, 'traces'> }
  | { readonly kind: 'failed'; readonly fault: Fault };

/**
 * Runs a program in a worker of its own, so that nothing it does can hold up the page. `onTrace` hears
 * each line as it is traced, and so also those of a program that fails.
 */
export function recordProgram(
  program: Program,
  { stage, steps }: Scenario,
  onTrace?: (line: string, moment: number) => void,
): Promise<Recording> {
  const worker = new Worker(
    /* webpackChunkName: "lesson-worker" */ new URL('./worker.ts', import.meta.url),
  );
  // A channel of our own, so that the program's `postMessage` reaches nobody.
  const { port1: reports, port2 } = new MessageChannel();
  const moments: Moment[] = [];
  const traces: string[] = [];
  let watchdog: number | undefined;

  return new Promise<Recording>((resolve, reject) => {
    const didNotLoad = (): void =>
      reject(new Error('The part of this page that runs JavaScript did not load.'));
    const didNotFinish = (): void =>
      reject(
        new ProgramError('The code was stopped, because it did not finish. Does it run for ever?'),
      );
    let wait = { seconds: MAX_LOAD_SECONDS, giveUp: didNotLoad };
    // Counted one by one, so that a stall of the page itself is not blamed on the program.
    watchdog = window.setInterval(() => --wait.seconds === 0 && wait.giveUp(), 1000);
    worker.onerror = didNotLoad;
    reports.onmessage = ({ data }: MessageEvent<Report>) => {
      if (data.kind === 'trace') {
        traces.push(data.line);
        return onTrace?.(data.line, moments.length);
      }
      wait = { seconds: MAX_STEP_SECONDS, giveUp: didNotFinish };
      if (data.kind === 'failed') reject(new ProgramError(data.fault.message, data.fault.line));
      if (data.kind === 'moment') moments.push({ ...data.moment, traces: traces.splice(0) });
      if (moments.length > steps.length) resolve(moments);
    };
    worker.postMessage({ ...program, stage, steps } satisfies Job, [port2]);
  }).finally(() => {
    clearInterval(watchdog);
    reports.close();
    worker.terminate();
  });
}
