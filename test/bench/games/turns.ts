/** Lets untimed work fill the machine, and clears it for whatever is timed. */
export class Turns {
  private readonly running = new Set<Promise<unknown>>();
  private lastAlone: Promise<unknown> = Promise.resolve();

  /** Keep each piece short: timed work waits for it. */
  together<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.lastAlone.then(work);
    const settled = Promise.allSettled([done]).then(() => this.running.delete(settled));
    this.running.add(settled);
    return done;
  }

  alone<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = Promise.all([this.lastAlone, ...this.running]).then(work);
    this.lastAlone = Promise.allSettled([done]);
    return done;
  }
}

/** Does each job in the first lane that is free. */
export async function inLanes<Job, Lane>(
  jobs: readonly Job[],
  lanes: readonly Lane[],
  work: (job: Job, lane: Lane) => Promise<unknown>,
): Promise<void> {
  const waiting = jobs.values();
  await Promise.all(
    lanes.map(async (lane) => {
      for (const job of waiting) await work(job, lane);
    }),
  );
}
