import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { JOBS } from './jobs';

type Jobs = typeof JOBS;

export interface Job {
  readonly kind: keyof Jobs;
  readonly given: unknown;
}

export type Reply<Answer> = { readonly answer: Answer } | { readonly fault: string };

/** Each may want a gigabyte for a large game. */
export const LANES = Math.min(availableParallelism(), 4);
const MAX_MINUTES = 30;

/** Does jobs in other processes, so that a movie which exhausts one costs only its own job. */
export class Pool {
  private readonly all = new Set<ChildProcess>();
  private readonly idle: ChildProcess[] = [];
  private readonly waiting: (() => void)[] = [];
  private free = LANES;
  private isClosed = false;

  constructor(
    stop: AbortSignal,
    private readonly program = path.join(__dirname, 'title-worker.js'),
  ) {
    stop.addEventListener('abort', () => void this.close());
  }

  async run<Kind extends keyof Jobs>(
    kind: Kind,
    given: Parameters<Jobs[Kind]>[0],
  ): Promise<Reply<Awaited<ReturnType<Jobs[Kind]>>>> {
    if (this.free-- <= 0) await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      if (this.isClosed) return { fault: 'The import was stopped.' };
      return (await this.ask(this.idle.pop() ?? this.start(), { kind, given })) as never;
    } finally {
      this.free++;
      this.waiting.shift()?.();
    }
  }

  /** Once it has settled, no process writes any more. */
  async close(): Promise<void> {
    this.isClosed = true;
    const exits = [...this.all].map((worker) => worker.kill('SIGKILL') && once(worker, 'exit'));
    await Promise.all(exits.filter((exit) => exit !== false));
  }

  private start(): ChildProcess {
    const worker = fork(this.program, { stdio: 'ignore' });
    this.all.add(worker);
    // The job that it was given hears of it.
    worker.on('error', () => undefined);
    return worker.once('exit', () => {
      this.all.delete(worker);
      if (this.idle.includes(worker)) this.idle.splice(this.idle.indexOf(worker), 1);
    });
  }

  private ask(worker: ChildProcess, job: Job): Promise<Reply<unknown>> {
    return new Promise((resolve) => {
      const end = (reply: Reply<unknown>): void => {
        clearTimeout(watchdog);
        worker.off('exit', onDeath).off('error', onDeath).off('message', onReply);
        resolve(reply);
      };
      const onReply = (reply: Reply<unknown>): void => {
        this.idle.push(worker);
        end(reply);
      };
      let fault = 'Its import crashed, most likely for want of memory.';
      const onDeath = (): void => end({ fault });
      const watchdog = setTimeout(() => {
        fault = `Its import took over ${MAX_MINUTES} minutes.`;
        worker.kill('SIGKILL');
      }, MAX_MINUTES * 60_000);
      worker.on('exit', onDeath).on('error', onDeath).on('message', onReply).send(job);
    });
  }
}
