import { fileKey, keyOfPath } from '../../../runtime/symbols/file-key';
import type { ServedFiles } from '../served-files';
import { FOLDER } from './local-file';

interface Waiting {
  readonly url: string;
  readonly answer: (response: Response) => void;
  readonly fail: (error: Error) => void;
}

/**
 * Runs inside the frame, and stands in for the network. As in our player, a movie's requests go out at
 * the end of a frame, and are answered there. With promises that would be whenever the caller next
 * awaited something.
 */
export class Requests {
  /** While Ruffle starts a movie, its microtasks run as they would anywhere. */
  isHeld = false;
  private files = new Map<string | undefined, Uint8Array>();
  private readonly waiting: Waiting[] = [];
  /** Ruffle sends a request, and hears its answer, in microtasks. */
  private readonly microtasks: VoidFunction[] = [];

  constructor() {
    const later = queueMicrotask.bind(window);
    window.queueMicrotask = (task) => {
      this.microtasks.push(task);
      later(() => this.isHeld || this.runMicrotasks());
    };
    window.fetch = (request) => {
      const { url } = request as Request;
      const then = (answer: Waiting['answer'], fail: Waiting['fail']): unknown =>
        this.waiting.push({ url, answer, fail });
      return { then } as Promise<Response>;
    };
  }

  /** Forgets what the last movie was waiting for, and lets the next one start. */
  release(): void {
    this.runMicrotasks();
    this.waiting.length = 0;
    this.isHeld = false;
  }

  offer(files: ServedFiles): void {
    this.files = new Map([...files].map(([path, bytes]) => [keyOfPath(path), bytes]));
    this.isHeld = true;
  }

  /** Answers or fails all that the movie has asked for so far, and gives whether anything happened. */
  serve(): boolean {
    const hadWork = this.microtasks.length + this.waiting.length > 0;
    this.runMicrotasks();
    for (const { url, answer, fail } of this.waiting.splice(0)) {
      const bytes = url.startsWith(FOLDER) && this.files.get(fileKey(url.slice(FOLDER.length)));
      if (bytes) answer(this.responseOf(url, bytes));
      else fail(new TypeError('A movie cannot reach the network'));
      this.runMicrotasks();
    }
    return hadWork;
  }

  private responseOf(url: string, bytes: Uint8Array): Response {
    const then = (take: (buffer: ArrayBuffer) => void): unknown =>
      this.microtasks.push(() => take(new Uint8Array(bytes).buffer));
    return Object.defineProperties(new Response(), {
      url: { value: url },
      arrayBuffer: { value: () => ({ then }) },
    });
  }

  private runMicrotasks(): void {
    while (this.microtasks.length > 0) this.microtasks.shift()?.();
  }
}
