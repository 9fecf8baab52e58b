import { constants } from 'node:os';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The command was told to stop. It exits as a shell would report that signal. */
export class Stopped extends Error {
  override name = 'Stopped';
  readonly exitCode: number;

  constructor(signal: NodeJS.Signals) {
    super(`stopped by ${signal}`);
    this.exitCode = 128 + constants.signals[signal];
  }
}

/**
 * For work that must be finished or undone. While it lasts, a signal does not end the process: it
 * aborts `stop`, with a Stopped as the reason.
 */
export async function holdingSignals(work: (stop: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const abort: NodeJS.SignalsListener = (signal) => controller.abort(new Stopped(signal));
  for (const signal of STOP_SIGNALS) process.on(signal, abort);
  try {
    await work(controller.signal);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, abort);
  }
}
