/**
 * Runs inside the frame, and stands in for the network. A movie's request fails at the end of a frame,
 * as in our player. With promises it would fail whenever the caller next awaited something.
 */
export class FailingRequests {
  private readonly waiting: ((error: Error) => void)[] = [];
  /** Ruffle sends a request, and hears its answer, in microtasks. */
  private readonly microtasks: VoidFunction[] = [];

  constructor() {
    const later = queueMicrotask.bind(window);
    window.queueMicrotask = (task) => {
      this.microtasks.push(task);
      later(() => this.runMicrotasks());
    };
    const request = { then: (_: unknown, fail: (error: Error) => void) => this.waiting.push(fail) };
    window.fetch = () => request as unknown as Promise<Response>;
  }

  /** Fails all that the movie has asked for so far, and gives whether there was anything. */
  fail(): boolean {
    this.runMicrotasks();
    const due = this.waiting.splice(0);
    for (const fail of due) fail(new TypeError('A movie cannot reach the network'));
    this.runMicrotasks();
    return due.length > 0;
  }

  private runMicrotasks(): void {
    while (this.microtasks.length > 0) this.microtasks.shift()?.();
  }
}
