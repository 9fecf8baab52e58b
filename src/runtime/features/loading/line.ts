import type { Feature, Plugin } from '../../timeline/feature';
import type { FileContent } from './files';

/** How a movie's own files reach it, when they are not at hand. */
export interface Line extends Plugin {
  /** `first` is under way, and `again` asks once more. */
  carry(
    first: Promise<FileContent>,
    again: () => FileContent | Promise<FileContent>,
  ): Promise<FileContent>;
}

/** A file is whole once the packs of a SWF have come too. */
export async function whole(
  coming: FileContent | Promise<FileContent>,
  onShare?: (share: number) => void,
): Promise<FileContent> {
  const content = await coming;
  const download = typeof content === 'object' && 'movie' in content && content.movie.download;
  if (download) await download.fetch(() => onShare?.(download.share));
  return content;
}

/** `mount` gives it a better way to carry. */
export const line: Feature<Line> = { start: () => ({ carry: (first) => whole(first) }) };
