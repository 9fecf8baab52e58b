import { unzipSync, zipSync } from 'fflate';
import { beetleSwf } from '../../game/compare/beetle-swf';
import { type Project, RUNTIME_FOLDER, importMovie } from '../../workshop/project';
import { checkLimit } from '../../workshop/swf/read/limits';
import type { ImportedMovie, Job, Word } from './jobs';

const tell = (word: Word): void => postMessage(word);

async function importFile(file = ourGame()): Promise<ImportedMovie> {
  checkLimit('bytes', file.size);
  const swf = new Uint8Array(await file.arrayBuffer());
  const name = file.name.replace(/(?<=.)\.swf$/i, '');
  const onProgress = (done: number, total: number): void =>
    tell({ kind: 'progress', share: done / total });
  return { name, swf, ...(await importMovie(swf, { name, onProgress })) };
}

function ourGame(): File {
  return new File([beetleSwf({ swf: 6 })], 'beetle.swf');
}

/** The project with its copy of the runtime, which the build leaves beside this page. */
async function zipProject(files: Project['files']): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch('runtime.zip');
  if (!response.ok) throw new Error('The runtime could not be fetched from this site.');
  const entries: Record<string, Uint8Array> = {};
  for (const [path, content] of files) {
    entries[path] = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  }
  const runtime = unzipSync(new Uint8Array(await response.arrayBuffer()));
  for (const [path, bytes] of Object.entries(runtime)) entries[`${RUNTIME_FOLDER}/${path}`] = bytes;
  return zipSync(entries);
}

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  (job.kind === 'import' ? importFile(job.file) : zipProject(job.files)).then(
    (result) => tell({ kind: 'done', result }),
    ({ message }: Error) => tell({ kind: 'failed', message }),
  );
});
