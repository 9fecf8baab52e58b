/** The work on one movie of a folder. It is done in a process of its own: see `pool.ts`. */
import { createHash } from 'node:crypto';
import path from 'node:path';
import { LIMITS } from '../../swf/read';
import { movieIn } from '../../swf/read/containers';
import { SwfFile } from '../../swf/read/file';
import { type MissingFile, ORIGIN_FILE, importMovie } from '../../workshop/project';
import { shortfallsOf } from '../../workshop/project/report';
import { findTitleFiles } from '../../workshop/title';
import type { Folder } from '../../workshop/title/folder';
import type { Surveyed } from '../../workshop/title/movies';
import { titleFiles } from '../../workshop/workspace/scaffold';
import type { Digests } from '../../workshop/workspace/titles';
import { diskFolder } from '../disk-folder';
import { isDiskFull } from '../input-error';
import { MEGABYTE, readBytes } from '../read-file';
import { writeFolder } from '../write-folder';

export interface Source {
  readonly file: string;
  readonly encoding?: string;
}

export interface Survey extends Surveyed, Digests {
  readonly missing: readonly MissingFile[];
  readonly stage: Pick<SwfFile, 'frame' | 'frameRate' | 'background'>;
}

export interface Order extends Source {
  readonly survey: Survey;
  readonly name: string;
  readonly section: string;
  readonly project: string;
  /** The text of its ORIGIN_FILE. */
  readonly origin: string;
}

export const JOBS = { survey, write };

async function survey({ file, encoding }: Source): Promise<Survey> {
  const bytes = await movieAt(file);
  const { body, frame, frameRate, background } = new SwfFile(bytes, encoding);
  const { files, missing } = await findTitleFiles(bytes, folderOf(file), encoding);
  return {
    digest: digestOf(body),
    fileDigests: [...files].map(([name, content]) => digestOf(content) + name.toLowerCase()),
    brought: [...files.keys()],
    missing,
    stage: { frame, frameRate, background },
  };
}

/** Gives what the title lacks, or that the disk is full, which is no fault of the title's. */
async function write(order: Order): Promise<{ lacks: string[] } | { diskFault: string }> {
  const {
    file,
    encoding,
    name,
    section,
    survey: { brought, missing, stage },
  } = order;
  const folder = folderOf(file);
  const beside = new Map<string, Uint8Array>();
  for (const each of brought) beside.set(each, await folder.read(each));
  const { files, report } = await importMovie(await movieAt(file), {
    name,
    encoding,
    files: beside,
    missing,
  });
  const all = titleFiles(files, path.basename(order.project), {
    name,
    section,
    background: stage.background ?? '#ffffff',
  });
  return writeFolder(order.project, all.set(ORIGIN_FILE, order.origin)).then(
    () => ({ lacks: shortfallsOf(report) }),
    (error: Error) => {
      if (!isDiskFull(error.cause)) throw error;
      return { diskFault: error.message };
    },
  );
}

/** Movies come a folder at a time, and to list a large folder for each would cost its size squared. */
let last: { readonly place: string; readonly folder: Folder } | undefined;

function folderOf(file: string): Folder {
  const place = path.dirname(file);
  if (last?.place !== place) last = { place, folder: diskFolder(place) };
  return last.folder;
}

async function movieAt(file: string): Promise<Uint8Array> {
  return movieIn(await readBytes(file, Math.ceil(LIMITS.bytes.most / MEGABYTE)));
}

function digestOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('base64');
}
