/** Reads what a visitor gave as one folder. It runs in the worker. */
import { movieIn } from '../../swf/read/containers';
import { checkLimit } from '../../swf/read/limits';
import { type TitleFiles, findTitleFiles } from '../../workshop/title';
import {
  type Folder,
  type LazyFile,
  folderOfFiles,
  folderPart,
  joined,
} from '../../workshop/title/folder';
import { moviesIn, sortMovies } from '../../workshop/title/movies';
import { type Source, isZip } from './source';

/** Each takes up to a few seconds. */
const MOST_SURVEYED = 12;

export class SourceFolder {
  private readonly folder: Folder;

  private constructor(
    private readonly files: readonly LazyFile[],
    private readonly encoding?: string,
  ) {
    this.folder = folderOfFiles(files);
  }

  static async open({ files }: Source, encoding?: string): Promise<SourceFolder> {
    const all: LazyFile[][] = [];
    for (const { path, file } of files) {
      if (!(file instanceof Blob)) all.push([{ path, size: 0, bytes: () => Promise.reject(file) }]);
      else if (!isZip(path))
        all.push([
          { path, size: file.size, bytes: async () => new Uint8Array(await file.arrayBuffer()) },
        ]);
      else {
        const { filesInZip } = await import(/* webpackChunkName: "migrate-zip" */ './zip');
        const inside = await filesInZip(file);
        all.push(inside.map((one) => ({ ...one, path: joined(path, one.path) })));
      }
    }
    return new SourceFolder(all.flat(), encoding);
  }

  /** Every movie. The first is the one to open: if it can be, a title that can play, and no part of one. */
  async movies(): Promise<string[]> {
    const { movies } = await moviesIn(this.folder);
    if (movies.length < 2) return [...movies];
    const rivals = movies.slice(0, MOST_SURVEYED);
    const { titles } = await sortMovies(rivals, (path) => this.survey(path));
    const best = [...titles].find(([, { canPlay }]) => canPlay)?.[0];
    return [...new Set([...(best === undefined ? [] : [best]), ...movies])];
  }

  async title(path: string): Promise<TitleFiles & { swf: Uint8Array }> {
    const top = folderPart(path);
    const beside: Folder = {
      list: (folder) => this.folder.list(folder === '' ? top : joined(top, folder)),
      read: (file) => this.folder.read(joined(top, file)),
    };
    checkLimit('bytes', this.files.find((file) => file.path === path)?.size ?? 0);
    const swf = movieIn(await this.folder.read(path));
    return { swf, ...(await findTitleFiles(swf, beside, this.encoding)) };
  }

  private async survey(path: string): Promise<{ brought: string[]; canPlay: boolean }> {
    try {
      const { files } = await this.title(path);
      return { brought: [...files.keys()], canPlay: true };
    } catch {
      // Opening it says why.
      return { brought: [], canPlay: false };
    }
  }
}
