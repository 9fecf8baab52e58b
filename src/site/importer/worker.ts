import { unzipSync, zipSync } from 'fflate';
import { beetleSwf } from '../../game/compare/beetle-swf';
import { toCommonJs } from '../../workshop/lockstep/port/common-js';
import type { PortFiles } from '../../workshop/lockstep/port/messages';
import { type Project, RUNTIME_FOLDER, importMovie } from '../../workshop/project';
import { movieIn, titleOf } from '../../swf/read/containers';
import { checkLimit } from '../../swf/read/limits';
import type { ImportedMovie, Job, Word } from './jobs';

/** In characters. The port's frame would take too long over one such module, in a single step. */
const LONG_MODULE = 100_000;

const tell = (word: Word): void => postMessage(word);

async function importFile(file = ourGame(), encoding?: string): Promise<ImportedMovie> {
  checkLimit('bytes', file.size);
  const swf = movieIn(new Uint8Array(await file.arrayBuffer()));
  const name = titleOf(file.name);
  const onProgress = (done: number, total: number): void =>
    tell({ kind: 'progress', share: done / total });
  const project = await importMovie(swf, { name, encoding, onProgress });
  return { name, swf, ...project, playable: playable(project.files) };
}

function playable(files: Project['files']): PortFiles {
  return new Map(
    [...files].map(([path, content]) => {
      const isLong =
        path.endsWith('.ts') && typeof content === 'string' && content.length > LONG_MODULE;
      return [path, isLong ? { commonJs: toCommonJs(content) } : content];
    }),
  );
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
  (job.kind === 'import' ? importFile(job.file, job.encoding) : zipProject(job.files)).then(
    (result) => tell({ kind: 'done', result }),
    ({ message }: Error) => tell({ kind: 'failed', message }),
  );
});
