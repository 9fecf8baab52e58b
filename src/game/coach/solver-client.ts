import type { Questions, Reply } from './solver.worker';

/** A worker that has not loaded by then is taken to have stalled. */
const LOADING_MS = 10_000;

/** The solver, in a worker that is started on the first question. It takes one at a time. */
export class SolverClient {
  private worker: Worker | undefined;
  private waiting: { resolve: (answer: unknown) => void; retry: () => void } | undefined;
  private withdrawFailure: (() => void) | undefined;

  /** `tellFailure` returns a function that takes its words back. */
  constructor(private readonly tellFailure: (retry: () => void) => () => void) {}

  /**
   * Cancels any earlier question. The answer is undefined when this one is cancelled or fails.
   * After a failure the player is offered `retry`.
   */
  ask<Name extends keyof Questions>(
    name: Name,
    about: Parameters<Questions[Name]>[0],
    retry: () => void,
  ): Promise<ReturnType<Questions[Name]> | undefined> {
    this.cancel();
    this.withdrawFailure?.();
    return new Promise((resolve) => {
      this.waiting = { resolve: resolve as (answer: unknown) => void, retry };
      try {
        (this.worker ??= this.start()).postMessage([name, about]);
      } catch {
        this.fail();
      }
    });
  }

  /** A search cannot hear messages, so its worker is ended. An idle one keeps what it has learnt. */
  cancel(): void {
    if (!this.waiting) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.answer(undefined);
  }

  private start(): Worker {
    // The one-file edition carries the worker's code in the page.
    const inline = document.getElementById('solver-source')?.textContent;
    const worker = inline
      ? new Worker(URL.createObjectURL(new Blob([inline], { type: 'text/javascript' })))
      : new Worker(/* webpackChunkName: "solver" */ new URL('./solver.worker.ts', import.meta.url));
    const fail = (): void => {
      if (worker === this.worker) this.fail();
    };
    const loading = setTimeout(fail, LOADING_MS);
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      clearTimeout(loading);
      if (worker === this.worker && data !== 'loaded') this.answer(data.answer);
    };
    return worker;
  }

  private fail(): void {
    const retry = this.waiting?.retry;
    this.cancel();
    if (retry) this.withdrawFailure = this.tellFailure(retry);
  }

  private answer(value: unknown): void {
    this.waiting?.resolve(value);
    this.waiting = undefined;
  }
}
