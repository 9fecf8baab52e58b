// The slow work is done in a worker, so that the page stays alive and the work can be cancelled.
import type { PortFiles } from '../../workshop/lockstep/port/messages';
import type { Project } from '../../workshop/project';
import type { Source } from './source';

export interface ImportedMovie extends Project {
  readonly name: string;
  readonly swf: Uint8Array;
  /** The files that it loads, as they were given. */
  readonly beside: ReadonlyMap<string, Uint8Array>;
  /** `files`, with the long ones made ready to run. */
  readonly playable: PortFiles;
}

/** A movie among the files that were given, or with no source our own game. */
export interface Choice {
  readonly source?: Source;
  readonly path?: string;
  readonly encoding?: string;
}

export type Job =
  | { readonly kind: 'list'; readonly source: Source }
  | ({ readonly kind: 'import' } & Choice)
  | { readonly kind: 'zip'; readonly files: Project['files'] };

export interface Results {
  /** The paths of its movies, with the one to open first. */
  list: string[];
  import: ImportedMovie;
  zip: Uint8Array<ArrayBuffer>;
}

export type Word =
  | { readonly kind: 'progress'; readonly share: number }
  | { readonly kind: 'done'; readonly result: Results[keyof Results] }
  | { readonly kind: 'failed'; readonly message: string };

interface JobOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (share: number) => void;
}

export function runJob<Asked extends Job>(
  job: Asked,
  { signal, onProgress }: JobOptions = {},
): Promise<Results[Asked['kind']]> {
  const worker = new Worker(
    /* webpackChunkName: "migrate-worker" */ new URL('./worker.ts', import.meta.url),
  );
  const work = new Promise<Results[Asked['kind']]>((resolve, reject) => {
    worker.onerror = () => reject(new Error('A part of this page did not load. Try again.'));
    worker.onmessage = ({ data }: MessageEvent<Word>) => {
      if (data.kind === 'progress') onProgress?.(data.share);
      else if (data.kind === 'done') resolve(data.result as Results[Asked['kind']]);
      else reject(new Error(data.message));
    };
    worker.postMessage(job);
  });
  return unlessCancelled(work, signal).finally(() => worker.terminate());
}

export function unlessCancelled<Result>(
  work: Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(new Error('Cancelled.')));
    work.then(resolve, reject);
  });
}
