import { BlobReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { LazyFile } from '../../workshop/title/folder';
import { MOST_FILES, TOO_MANY_FILES } from './source';

const DAMAGED =
  'The zip is cut short or spoilt, or is no zip. Download or copy it again, or unpack it and give the folder.';

/** Reads only the zip's list. A file is unpacked when it is wanted, and never past its stated size. */
export async function filesInZip(zip: Blob): Promise<LazyFile[]> {
  const reader = new ZipReader(new BlobReader(zip), {
    filenameValidation: 'tolerant',
    useWebWorkers: false,
    checkCrc32: true,
  });
  const refuse = (): never => {
    throw new Error(DAMAGED);
  };
  const files: LazyFile[] = [];
  const entries = reader.getEntriesGenerator();
  for (let count = 1; ; count++) {
    const { done, value: entry } = await entries.next().catch(refuse);
    if (done) return files;
    if (count > MOST_FILES) throw new Error(TOO_MANY_FILES);
    if (entry.directory || entry.symlink) continue;
    if (entry.encrypted) throw new Error('The zip has a password. Unpack it, and give the folder.');
    files.push({
      // Some of Windows' tools write backslashes.
      path: entry.filename
        .split(/[/\\]/)
        .filter((step) => !/^\.?$/.test(step))
        .join('/'),
      size: entry.uncompressedSize,
      bytes: () => entry.getData(new Uint8ArrayWriter()).catch(refuse),
    });
  }
}
