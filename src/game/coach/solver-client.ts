import type { Questions } from './solver.worker';

/** The solver, in a worker that is started on the first question. It takes one at a time. */
export class SolverClient {
  private worker: Worker | undefined;
  private waiting: ((answer: unknown) => void) | undefined;

  constructor(private readonly onFailure: () => void) {}

  /** Cancels any earlier question. The answer is undefined when this one is cancelled or fails. */
  ask<Name extends keyof Questions>(
    name: Name,
    about: Parameters<Questions[Name]>[0],
  ): Promise<ReturnType<Questions[Name]> | undefined> {
    this.cancel();
    return new Promise((resolve) => {
      this.waiting = resolve as (answer: unknown) => void;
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
    worker.onmessage = ({ data }): void => {
      if (worker === this.worker) this.answer(data);
    };
    worker.onerror = (): void => {
      if (worker === this.worker) this.fail();
    };
    return worker;
  }

  private fail(): void {
    this.cancel();
    this.onFailure();
  }

  private answer(value: unknown): void {
    this.waiting?.(value);
    this.waiting = undefined;
  }
}
