import { folderOfFiles } from '../../../src/workshop/title/folder';
import { scriptsSwf } from '../../support/ruffle';

export function folderOf(files: Record<string, string | Uint8Array>) {
  return folderOfFiles(
    Object.entries(files).map(([path, content]) => {
      const bytes = Buffer.from(content);
      return { path, size: bytes.length, bytes: () => Promise.resolve(bytes) };
    }),
  );
}

/** A movie with an ImportAssets tag, of one symbol. */
export function sharingFrom(address: string) {
  return withTag(57, `${address}\0\x01\0\x09\0logo\0`);
}

/** A movie whose script is the action that `getURL` and `loadMovieNum` compile to. */
export function gettingUrl(address: string, window: string) {
  const operands = `${address}\0${window}\0`;
  return withTag(12, `\x83${String.fromCharCode(operands.length)}\0${operands}\0`);
}

/** It goes before the ShowFrame and the End. */
function withTag(code: number, body: string) {
  const head = Buffer.alloc(2);
  head.writeUInt16LE((code << 6) | body.length);
  const swf = scriptsSwf([]);
  return Buffer.concat([swf.subarray(0, -4), head, Buffer.from(body, 'latin1'), swf.subarray(-4)]);
}
