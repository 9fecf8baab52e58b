/** The files of a project that are not code, and yet are imported. Every way to play a project reads them here. */
import { wordsLoader } from '../words/loader';
import { svgLoader } from './svg-loader';

export interface SourceFile {
  /** With forward slashes. */
  readonly path: string;
  readonly bytes: Uint8Array;
  /** Another file, by its path from this one's folder. */
  read(relative: string): Uint8Array | undefined;
  /** The names of the files in a folder, which is named in the same way. */
  list(relative: string): string[];
}

export interface LoadedSource {
  /** An ES module. */
  readonly code: string;
  readonly warnings: readonly string[];
}

/** It throws an Error for a file that it cannot read. The file's path is put before the message. */
export type Loader = (file: SourceFile) => LoadedSource;

const LOADERS: Readonly<Record<string, Loader>> = { svg: svgLoader, csv: wordsLoader };

export const HAS_LOADER = new RegExp(`\\.(${Object.keys(LOADERS).join('|')})$`, 'i');

export function loadSource(file: SourceFile): LoadedSource {
  return (LOADERS[HAS_LOADER.exec(file.path)?.[1]?.toLowerCase() ?? ''] as Loader)(file);
}
