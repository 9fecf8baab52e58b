import { unzipSync, zipSync } from 'fflate';
import { beetleSwf } from '../../game/compare/beetle-swf';
import { toCommonJs } from '../../workshop/lockstep/port/common-js';
import type { PortFiles } from '../../workshop/lockstep/port/messages';
import { type Project, RUNTIME_FOLDER, importMovie } from '../../workshop/project';
import { titleOf } from '../../swf/read/containers';
import { namePart } from '../../workshop/title/folder';
import type { Choice, ImportedMovie, Job, Results, Word } from './jobs';
import { type Source, sourceOf } from './source';
import { SourceFolder } from './source-folder';

/** In characters. The port's frame would take too long over one such module, in a single step. */
const LONG_MODULE = 100_000;

const tell = (word: Word): void => postMessage(word);

async function importChoice({
  source = ourGame(),
  path = source.name,
  encoding,
}: Choice): Promise<ImportedMovie> {
  const { swf, files, missing } = await (await SourceFolder.open(source, encoding)).title(path);
  const name = titleOf(namePart(path));
  const onProgress = (done: number, total: number): void =>
    tell({ kind: 'progress', share: done / total });
  const project = await importMovie(swf, { name, encoding, files, missing, onProgress });
  return { name, swf, beside: files, ...project, playable: playable(project.files) };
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

function ourGame(): Source {
  const path = 'beetle.swf';
  return sourceOf([{ path, file: new File([beetleSwf({ swf: 6 })], path) }]);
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

async function resultOf(job: Job): Promise<Results[keyof Results]> {
  if (job.kind === 'list') return (await SourceFolder.open(job.source)).movies();
  return job.kind === 'import' ? importChoice(job) : zipProject(job.files);
}

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  resultOf(job).then(
    (result) => tell({ kind: 'done', result }),
    ({ message }: Error) => tell({ kind: 'failed', message }),
  );
});
